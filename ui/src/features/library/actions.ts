/** What can be done to pages, by a button or a key, to one or to many. */
import { call } from '@/lib/api';
import { formatFolder, plural } from '@/lib/format';
import { change } from '@/lib/history';
import { HOME, navigate } from '@/lib/navigation.svelte';
import type { Decision } from '@/wire/Decision';
import type { PageEdit } from '@/wire/PageEdit';

export const TRASH = 'is:trashed';

const pages = (ids: number[]): string => plural(ids.length, 'page');

/** A change to one page shows in its pane, and needs no message. */
const ifMany = (ids: number[], message: string): string => (ids.length > 1 ? message : '');

/** Says whether the change was made. */
export async function edit(ids: number[], edit: PageEdit): Promise<boolean> {
  const message = ifMany(ids, `Changed ${pages(ids)}`);
  return (await change(() => call('pages_edit', { ids, edit }), message)) !== undefined;
}

export async function move(ids: number[], path: string[]): Promise<void> {
  const place = path.length > 0 ? `to ${formatFolder(path)}` : 'out of all folders';
  const edit = { folders: [path] };
  await change(() => call('pages_edit', { ids, edit }), `Moved ${pages(ids)} ${place}`);
}

export async function addTag(ids: number[], tag: string): Promise<void> {
  await change(
    () => call('pages_tag', { ids, tag }),
    (added) => (added > 0 ? ifMany(ids, `Added “${tag}” to ${plural(added, 'page')}`) : ''),
  );
}

export async function removeTag(ids: number[], tag: string): Promise<void> {
  await change(
    () => call('pages_untag', { ids, tag }),
    (removed) => `Took “${tag}” off ${plural(removed, 'page')}`,
  );
}

export async function decide(id: number, decision: Partial<Decision>): Promise<void> {
  const message = decision.rejected && `“${decision.rejected}” will not be suggested for this page`;
  await change(
    () =>
      call('pages_decide', {
        id,
        decision: { accepted: [], rejected: [], typed: [], ...decision },
      }),
    message,
  );
}

export async function trash(ids: number[]): Promise<void> {
  await change(
    () => call('pages_trash', { ids }),
    (moved) => (moved > 0 ? `Moved ${plural(moved, 'page')} to the trash` : ''),
  );
}

export async function restore(ids: number[]): Promise<void> {
  await change(
    () => call('pages_restore', { ids }),
    (restored) => (restored > 0 ? `Restored ${plural(restored, 'page')}` : ''),
  );
}

export function showAlike(id: number): void {
  navigate(HOME, { like: String(id) });
}
