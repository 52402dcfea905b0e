/** How the sources stand, which of their dialogs is open, and what can be done about them. */
import { call } from '@/lib/api';
import { plural } from '@/lib/format';
import { navigate } from '@/lib/navigation.svelte';
import { attempt, toast, toastError } from '@/lib/toasts.svelte';
import type { Service } from '@/wire/Service';
import type { SourcesOverview } from '@/wire/SourcesOverview';
import type { SyncReport } from '@/wire/SyncReport';

export type Task = { kind: 'connect'; service?: Service; address?: string } | { kind: 'send' };

/** The kind of job that syncing and sending run as. */
export const SYNC_JOB = 'sync';

class Sources {
  overview = $state.raw<SourcesOverview>();
  task = $state.raw<Task>();
  /** What the latest sync or sending had to say of single bookmarks. */
  warnings = $state.raw<string[]>([]);

  /** Changes that wait for a service. The extension sends those for a browser. */
  get waiting(): number {
    const services = this.overview?.sources.filter(({ kind }) => isService(kind)) ?? [];
    return services.reduce((sum, { waiting }) => sum + waiting, 0);
  }

  get troubled(): number {
    return this.overview?.sources.filter(({ trouble }) => trouble).length ?? 0;
  }

  async sync(): Promise<void> {
    const reports = await attempt(() => call('sources_sync'));
    if (reports) this.announce(reports, 'Nothing new');
  }

  async send(digest: string): Promise<void> {
    this.task = undefined;
    const reports = await attempt(() => call('sources_send', { digest }));
    if (reports) this.announce(reports, 'Nothing was sent');
  }

  private announce(reports: SyncReport[], otherwise: string): void {
    const total = (key: 'added' | 'updated' | 'gone' | 'sent'): number =>
      reports.reduce((sum, report) => sum + report[key], 0);
    const troubled = reports.filter(({ trouble }) => trouble);
    const said = [
      total('updated') && `Updated ${plural(total('updated'), 'page')}`,
      total('gone') && `${plural(total('gone'), 'page')} gone`,
      total('sent') && `Sent the tags of ${plural(total('sent'), 'page')}`,
    ].filter(Boolean);
    this.warnings = reports.flatMap(({ warnings }) => warnings);
    // New pages announce themselves, since they also come unasked.
    if (said.length > 0) toast(said.join(' · '));
    else if (total('added') + troubled.length === 0) toast(otherwise);
    for (const { name, trouble } of troubled) toastError(new Error(`${name}: ${trouble}`));
    if (this.warnings.length > 0) navigate('sources');
  }
}

export const sources = new Sources();

export function isService(kind: string): kind is Service {
  return kind !== 'browser' && kind !== 'export' && !kind.endsWith('_extension');
}

export function reviewInbox(): void {
  navigate('review', { query: 'is:new', tagged: 'yes' });
}
