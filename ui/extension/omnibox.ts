/** Searching the library from the address bar. */
import { isFirefox } from './firefoxTags';
import { call } from './host';

const isWebAddress = (text: string): boolean => /^https?:\/\/\S+$/i.test(text);

/** Chromium reads a description as XML, and Firefox as text. */
function asText(text: string): string {
  const plain = text.replace(/\p{Cc}/gu, ' ');
  return isFirefox ? plain : plain.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export async function suggestions(query: string): Promise<chrome.omnibox.SuggestResult[]> {
  const { completions, pages } = await call('browser_search', { query });
  return [
    ...completions.map((content) => ({ content, description: asText(content) })),
    ...pages.map(({ url, title }) => ({ content: url, description: asText(title || url) })),
  ];
}

/** Opens the chosen page, or the best one for a search. */
export async function open(text: string, disposition: string): Promise<void> {
  const url = isWebAddress(text)
    ? text
    : (await call('browser_search', { query: text })).pages[0]?.url;
  if (url === undefined) return;
  if (disposition === 'currentTab') await chrome.tabs.update({ url });
  else await chrome.tabs.create({ url, active: disposition === 'newForegroundTab' });
}
