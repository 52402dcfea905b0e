/** Reads the tab on which the popup was opened, which is all that `activeTab` allows. */
import type { BrowserTab } from '@/wire/BrowserTab';

/** Tagloom reads no more than this of a page. */
const MOST_CHARACTERS = 1_000_000;

/** Runs in the page. What the owner has typed into a form or an editor is no part of its text. */
function drawnHtml(most: number): string {
  const page = document.implementation
    .createHTMLDocument()
    .importNode(document.documentElement, true);
  const unread = 'script:not([type$="json"]), style, svg, textarea, [contenteditable]';
  for (const element of page.querySelectorAll(unread)) element.remove();
  return page.outerHTML.slice(0, most).toWellFormed();
}

export async function read({ id, url = '', title = '' }: chrome.tabs.Tab): Promise<BrowserTab> {
  const script = {
    target: { tabId: id ?? -1 },
    func: drawnHtml,
    args: [MOST_CHARACTERS] as [number],
  };
  // Browsers keep scripts out of some pages, such as a PDF. The title and address still serve.
  const [frame] = await chrome.scripting.executeScript(script).catch(() => []);
  return { url, title, html: frame?.result ?? '' };
}
