/** Which of the import and export dialogs is open, and on what. */
import { pickFiles } from '@/lib/desktop';
import type { PageScope } from '@/lib/feature';
import { jobs } from '@/lib/jobs.svelte';
import { attempt, toast } from '@/lib/toasts.svelte';
import type { BrowserProfile } from '@/wire/BrowserProfile';
import type { ImportOptions } from '@/wire/ImportOptions';

export type Task =
  | { kind: 'choose' }
  | { kind: 'files'; files: string[] }
  | { kind: 'browser'; profile: BrowserProfile; watch: boolean; options: ImportOptions }
  | { kind: 'export'; scope?: PageScope };

/** The kind of job that previews and imports run as. */
export const IMPORT_JOB = 'import';

export function defaultOptions(): ImportOptions {
  return { folders_as_tags: false, date_order: null, remove_sample: true };
}

class Transfer {
  task = $state.raw<Task>();

  start(task: Task): void {
    if (jobs.find(IMPORT_JOB)) toast('An import is still running.');
    else this.task = task;
  }

  importFiles(files: string[]): void {
    if (files.length > 0) this.start({ kind: 'files', files });
  }

  /** No filter, since several browsers' files have no extension. */
  async pickFiles(): Promise<void> {
    await attempt(async () => this.importFiles(await pickFiles({ title: 'Import bookmarks' })));
  }

  export(scope?: PageScope): void {
    this.start({ kind: 'export', scope });
  }

  close(): void {
    this.task = undefined;
  }
}

export const transfer = new Transfer();

/** Closes the dialog, and stops any preview or import that it started. */
export async function abandonImport(): Promise<void> {
  transfer.close();
  await Promise.all(
    jobs.all.filter(({ kind }) => kind === IMPORT_JOB).map((job) => jobs.cancel(job)),
  );
}
