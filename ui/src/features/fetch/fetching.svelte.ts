/** Starting and stopping a fetch, which goes on whatever screen is showing. */
import { call } from '@/lib/api';
import { formatNumber, plural } from '@/lib/format';
import { jobs } from '@/lib/jobs.svelte';
import { showSearch } from '@/lib/navigation.svelte';
import { Remembered } from '@/lib/remembered.svelte';
import { attempt, toast } from '@/lib/toasts.svelte';
import type { FetchScope } from '@/wire/FetchScope';
import type { FetchSummary } from '@/wire/FetchSummary';
import type { JobStatus } from '@/wire/JobStatus';

class Fetching {
  /** What the user is being asked about: the pages of a search, or one page. */
  proposal = $state.raw<{ query: string } | { pageId: number; url: string }>();

  /** The last answer to whether a bulk fetch takes private pages. Each start shows it again. */
  readonly includesPrivate = new Remembered('fetch.private', false);

  get job(): JobStatus | undefined {
    return jobs.find('fetch');
  }

  async start(scope: FetchScope): Promise<void> {
    await attempt(async () => {
      await call('fetch_enqueue', { scope });
      // A running fetch takes up whatever joins the queue.
      if (!this.job) await this.resume();
    });
  }

  async resume(): Promise<void> {
    const summary = await attempt(() => call('fetch_run'));
    if (summary) announce(summary);
  }

  async pause(): Promise<void> {
    if (this.job) await jobs.cancel(this.job);
  }

  async cancel(): Promise<void> {
    await attempt(() => call('fetch_cancel'));
  }
}

export const fetching = new Fetching();

function announce({ fetched, moved, dead, failed, remaining, stop }: FetchSummary): void {
  const resume = { label: 'Resume', run: () => fetching.resume() };
  if (stop === 'paused') toast(`Paused with ${plural(remaining, 'page')} to go`, resume);
  else if (stop === 'offline') toast('Paused: no site answers. Check your connection.', resume);
  else {
    const parts = [
      `Fetched ${plural(fetched + moved, 'page')}`,
      dead > 0 && `${formatNumber(dead)} dead`,
      failed > 0 && `${formatNumber(failed)} failed`,
    ];
    const show = { label: 'Show', run: () => showSearch('is:dead or is:failed') };
    toast(parts.filter(Boolean).join(', '), dead + failed > 0 ? show : undefined);
  }
}
