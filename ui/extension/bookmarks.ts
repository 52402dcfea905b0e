/** The browser's bookmarks and folders. Nothing here deletes one. */
import type { BrowserBookmark } from '@/wire/BrowserBookmark';
import type { BrowserRoot } from '@/wire/BrowserRoot';

type Node = chrome.bookmarks.BookmarkTreeNode;

/** By Chromium's `folderType`, or else by the fixed ids of Firefox and of older Chromium. */
const ROOTS: Record<string, BrowserRoot> = {
  'bookmarks-bar': 'bar',
  other: 'other',
  mobile: 'mobile',
  toolbar_____: 'bar',
  unfiled_____: 'other',
  mobile______: 'mobile',
  1: 'bar',
  2: 'other',
  3: 'mobile',
};

const kindOf = (root: Node): BrowserRoot | null => ROOTS[root.folderType ?? root.id] ?? null;

/** Without those that an organisation manages. */
async function roots(): Promise<Node[]> {
  const [top] = await chrome.bookmarks.getTree();
  return (top?.children ?? []).filter((root) => !root.unmodifiable);
}

/** A root is no part of a path, as in an import. */
export async function listBookmarks(): Promise<BrowserBookmark[]> {
  const within = (folder: Node, path: string[], root: BrowserRoot | null): BrowserBookmark[] =>
    (folder.children ?? []).flatMap((node) => {
      const { id, url, title, dateAdded } = node;
      if (url === undefined) return within(node, title ? [...path, title] : path, root);
      const added = Math.floor(dateAdded ?? 0);
      // Firefox lists separators as `data:`, and saved searches as `place:`.
      return /^(place:|data:$)/.test(url) ? [] : [{ id, url, title, added, path, root, tags: [] }];
    });
  return (await roots()).flatMap((root) => within(root, [], kindOf(root)));
}

export async function listFolders(): Promise<string[][]> {
  const within = (folder: Node, path: string[]): string[][] =>
    (folder.children ?? [])
      .filter((node) => node.children && node.title)
      .flatMap((node) => [[...path, node.title], ...within(node, [...path, node.title])]);
  return (await roots()).flatMap((root) => within(root, []));
}

/** The folder's id. What is missing of the path is made, under the root that has most of it. */
export async function folderAt(path: string[]): Promise<string> {
  const descend = (folder: Node, depth: number): { id: string; depth: number } => {
    const child = folder.children?.find((node) => node.children && node.title === path[depth]);
    return child ? descend(child, depth + 1) : { id: folder.id, depth };
  };
  const isOther = (root: Node): number => Number(kindOf(root) === 'other');
  const candidates = (await roots()).sort((a, b) => isOther(b) - isOther(a));
  const best = candidates.map((root) => descend(root, 0)).sort((a, b) => b.depth - a.depth)[0];
  if (!best) throw new Error('This browser has no place for bookmarks.');
  let parentId = best.id;
  for (const title of path.slice(best.depth)) {
    parentId = (await chrome.bookmarks.create({ parentId, title })).id;
  }
  return parentId;
}
