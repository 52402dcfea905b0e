/**
 * Firefox's own tags. It keeps them under an undocumented root, as a folder for each tag with an
 * entry for each address. So every use starts by checking that this still holds.
 */
const ROOT = 'tags________';

type Node = chrome.bookmarks.BookmarkTreeNode;

export const isFirefox = location.protocol === 'moz-extension:';

export const NO_TAGS =
  'This Firefox does not let extensions reach its tags, so only bookmarks and folders are kept in step.';

/** Undefined where the tags cannot be reached. */
export async function tagFolders(): Promise<Node[] | undefined> {
  if (!isFirefox) return undefined;
  const [root] = await chrome.bookmarks.getSubTree(ROOT).catch(() => []);
  const isTag = (folder: Node): boolean => folder.children?.every(({ url }) => url) ?? false;
  return root?.id === ROOT && root.children?.every(isTag) ? root.children : undefined;
}

export function tagsByUrl(folders: Node[]): Map<string, string[]> {
  const tags = new Map<string, string[]>();
  for (const { title, children } of folders) {
    for (const { url = '' } of children ?? []) tags.set(url, [...(tags.get(url) ?? []), title]);
  }
  return tags;
}

/** Keeps `folders` up to date. A second folder of one name would double its tag. */
export async function retag(
  folders: Node[],
  url: string,
  add: string[],
  remove: string[],
): Promise<void> {
  const named = (tag: string): Node[] =>
    folders.filter(({ title }) => title.toLowerCase() === tag.toLowerCase());
  for (const folder of remove.flatMap(named)) {
    const { yes = [], no } = Object.groupBy(folder.children ?? [], (it) =>
      it.url === url ? 'yes' : 'no',
    );
    // These are entries of a tag's folder: removing one untags, and leaves the bookmark.
    for (const entry of yes) await chrome.bookmarks.remove(entry.id);
    folder.children = no ?? [];
    // Firefox deletes a tag's folder with its last entry.
    if (!no && yes.length > 0) folders.splice(folders.indexOf(folder), 1);
  }
  for (const title of add) {
    let [folder] = named(title);
    if (!folder) folders.push((folder = await chrome.bookmarks.create({ parentId: ROOT, title })));
    if (folder.children?.some((entry) => entry.url === url)) continue;
    const entry = await chrome.bookmarks.create({ parentId: folder.id, url });
    folder.children = [...(folder.children ?? []), entry];
  }
}
