/** The library as the whole window knows it: whether it is open, and when it changes. */
import type { LibraryStatus } from '@/wire/LibraryStatus';
import { call, failureOf, onEvent, type Failure } from './api';
import { jobs } from './jobs.svelte';

class Library {
  /** Grows with every change, by any process. Read it to depend on the library's contents. */
  version = $state(0);
  path = $state('');
  failure = $state.raw<Failure>();
  #status = $state.raw<LibraryStatus>();
  #asked = 0;

  readonly isOpen = $derived(this.#status !== undefined);
  readonly isEmpty = $derived(this.#status?.is_empty ?? false);
  readonly nextUndo = $derived(this.#status?.next_undo);
  readonly nextRedo = $derived(this.#status?.next_redo);

  async connect(): Promise<void> {
    await Promise.all([
      onEvent('library-changed', () => this.refresh()),
      onEvent('jobs-changed', (running) => (jobs.all = running)),
    ]);
    await this.refresh();
    this.path = await call('library_path');
    jobs.all = await call('jobs_list');
  }

  /** Has everything on screen load again. */
  async refresh(): Promise<void> {
    const asked = ++this.#asked;
    this.version += 1;
    const answer = await call('library_status').catch(failureOf);
    if (asked !== this.#asked) return;
    this.failure = 'code' in answer ? answer : undefined;
    if (!('code' in answer)) this.#status = answer;
  }

  /** Opens the file afresh, in case it has been mended or replaced. */
  async reopen(): Promise<void> {
    await call('library_reopen');
  }
}

export const library = new Library();
