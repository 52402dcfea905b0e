/** What the popup has the background do, so that closing the popup cuts nothing short. */
import type { BrowserTab } from '@/wire/BrowserTab';
import type { Marks } from '@/wire/Marks';
import type { WaitingChange } from '@/wire/WaitingChange';
import { folderAt } from './bookmarks';
import { call } from './host';
import { apply, inTurn, sync, undo } from './sync';

async function save(tab: BrowserTab, marks: Marks, folder: string[]): Promise<void> {
  const { url, title } = tab;
  await call('browser_save', { tab, marks, folder });
  if ((await chrome.bookmarks.search({ url })).length === 0) {
    await chrome.bookmarks.create({ url, title, parentId: await folderAt(folder) });
  }
  // The owner has just seen this page's tags and folder.
  await apply((await sync(url)).changes);
}

export const actions = {
  lookUp: (tab: BrowserTab, ask: boolean) => call('browser_look_up', { tab, ask }),
  folders: (tab: BrowserTab) => call('browser_folders', { tab }),
  complete: (typed: string, taken: string[]) => call('browser_complete', { typed, taken }),
  save: (tab: BrowserTab, marks: Marks, folder: string[]) => inTurn(() => save(tab, marks, folder)),
  standing: () => inTurn(sync),
  apply: (changes: WaitingChange[]) => inTurn(() => apply(changes).then(() => sync())),
  undo: () => inTurn(() => undo().then(() => sync())),
};

export type Actions = typeof actions;
