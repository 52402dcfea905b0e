/** Keeps this browser in step with the library: it is one of Tagloom's sources. */
import type { BrowserChanges } from '@/wire/BrowserChanges';
import type { ExtensionProfile } from '@/wire/ExtensionProfile';
import type { WaitingChange } from '@/wire/WaitingChange';
import { folderAt, listBookmarks } from './bookmarks';
import { isFirefox, NO_TAGS, retag, tagFolders, tagsByUrl } from './firefoxTags';
import { call } from './host';

/** What puts one bookmark back as it was. */
type Reversal = { id: string; parentId: string } | { url: string; add: string[]; remove: string[] };

interface Kept {
  profileId?: string;
  reversals?: Reversal[];
}

export interface Standing extends BrowserChanges {
  canUndo: boolean;
  notice?: string;
}

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that no listing is read in the middle of a change. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const turn = queue.then(() => work());
  queue = turn.catch(() => undefined);
  return turn;
}

async function profileOf(hasTags: boolean): Promise<ExtensionProfile> {
  const { profileId = crypto.randomUUID() } = await chrome.storage.local.get<Kept>();
  await chrome.storage.local.set<Kept>({ profileId });
  const { userAgentData } = navigator as { userAgentData?: { brands: { brand: string }[] } };
  const brand = userAgentData?.brands.find(({ brand }) => !/Brand|Chromium/.test(brand))?.brand;
  return {
    id: profileId,
    browser: isFirefox ? 'Firefox' : (brand ?? 'Chromium'),
    has_tags: hasTags,
  };
}

/** Hands Tagloom the whole listing, which also brings whatever it has missed. */
export async function sync(url?: string): Promise<Standing> {
  const folders = await tagFolders();
  const tags = tagsByUrl(folders ?? []);
  const bookmarks = (await listBookmarks()).map((it) => ({ ...it, tags: tags.get(it.url) ?? [] }));
  const profile = await profileOf(folders !== undefined);
  await call('browser_sync', { profile, bookmarks });
  const waiting = await call('browser_waiting', { profile, url });
  await chrome.action.setBadgeText({ text: waiting.total > 0 ? String(waiting.total) : '' });
  const { reversals = [] } = await chrome.storage.local.get<Kept>();
  const notice = isFirefox && !folders ? NO_TAGS : undefined;
  return { ...waiting, canUndo: reversals.length > 0, notice };
}

/** Makes changes that the owner has seen, and tells Tagloom what the browser then holds. */
export async function apply(changes: WaitingChange[]): Promise<void> {
  const folders = await tagFolders();
  const profile = await profileOf(folders !== undefined);
  const reversals: Reversal[] = [];
  for (const change of changes) {
    const nodes = await chrome.bookmarks.get(change.ids as [string]).catch(() => []);
    const [{ id, parentId, url } = { id: '' }] = nodes;
    if (!url || !parentId) continue;
    await call('browser_begin', { profile, change });
    const had = tagsByUrl(folders ?? []).get(url) ?? [];
    if (folders) await retag(folders, url, change.add, change.remove);
    const tags = tagsByUrl(folders ?? []).get(url) ?? [];
    if (change.folder) {
      await chrome.bookmarks.move(id, { parentId: await folderAt(change.folder) });
      reversals.push({ id, parentId });
    } else {
      const lacking = (from: string[], to: string[]): string[] =>
        from.filter((it) => !to.includes(it));
      reversals.push({ url, add: lacking(had, tags), remove: lacking(tags, had) });
    }
    await chrome.storage.local.set<Kept>({ reversals });
    await call('browser_sent', { profile, change, tags });
  }
}

/** Takes back the last `apply`. Tagloom follows, as it does any change in the browser. */
export async function undo(): Promise<void> {
  const { reversals = [] } = await chrome.storage.local.get<Kept>();
  const folders = await tagFolders();
  for (const reversal of reversals.reverse()) {
    if ('url' in reversal) {
      if (!folders) throw new Error(NO_TAGS);
      await retag(folders, reversal.url, reversal.add, reversal.remove);
    } else {
      // The owner may have deleted the bookmark or its old folder since.
      await chrome.bookmarks.move(reversal.id, { parentId: reversal.parentId }).catch(() => null);
    }
  }
  await chrome.storage.local.set<Kept>({ reversals: [] });
}
