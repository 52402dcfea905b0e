/** Which site is open. It stays open while other screens are on show, and reopens after a restart. */
import { call, failureOf, type Failure } from '@/lib/api';
import { pickFiles, pickFolder } from '@/lib/desktop';
import { Remembered } from '@/lib/remembered.svelte';

interface Choice {
  path: string;
  /** The field of front matter that the owner asked for. */
  field?: string;
  /** Opening it downloads pages, so it is never opened again unasked. */
  isOnline?: boolean;
}

class Session {
  #choice = new Remembered<Choice | null>('site.choice', null);
  state = $state<'closed' | 'opening' | 'open'>('closed');
  error = $state.raw<Failure>();
  /** The page under review. */
  page = $state<string>();

  get choice(): Choice | null {
    return this.#choice.value;
  }

  async open(choice: Choice | null = this.choice): Promise<void> {
    if (!choice || this.state === 'opening') return;
    this.state = 'opening';
    this.error = undefined;
    try {
      await call('site_open', { path: choice.path, field: choice.field });
      if (choice.path !== this.choice?.path) this.page = undefined;
      this.#choice.value = choice;
      this.state = 'open';
    } catch (thrown) {
      const failure = failureOf(thrown);
      if (failure.code !== 'cancelled') this.error = failure;
      this.state = 'closed';
    }
  }

  /** A file of XML may be a sitemap, whose pages are downloaded too. */
  async reopen(): Promise<void> {
    const { choice } = this;
    if (choice && !choice.isOnline && !/\.(xml|wxr)$/i.test(choice.path)) await this.open(choice);
  }

  async chooseFolder(): Promise<void> {
    const path = await pickFolder({ title: 'Open a site' });
    if (path) await this.open({ path });
  }

  async chooseFile(): Promise<void> {
    const [path] = await pickFiles({ title: 'Open a page, a WordPress export or a sitemap' });
    if (path) await this.open({ path });
  }
}

export const session = new Session();
