/** The library's tags, for completion, and as search terms. */
import type { Completion } from '@/components/TagInput.svelte';
import type { TagCount } from '@/wire/TagCount';
import { call } from './api';
import { formatNumber } from './format';
import { library } from './library.svelte';

const MOST_COMPLETIONS = 40;

let known: { version: number; tags: Promise<(TagCount & { key: string })[]> } | undefined;

function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The tags that hold what was typed: itself, then those that start with it, commonest first. */
export async function completeTags(typed: string): Promise<Completion[]> {
  if (known?.version !== library.version) {
    const counts = call('library_tags');
    const tags = counts.then((all) => all.map((tag) => ({ ...tag, key: fold(tag.name) })));
    known = { version: library.version, tags };
  }
  const wanted = fold(typed);
  const rank = (key: string): number => (key === wanted ? 0 : key.startsWith(wanted) ? 1 : 2);
  return (await known.tags)
    .filter(({ key }) => key.includes(wanted))
    .sort((a, b) => rank(a.key) - rank(b.key) || b.pages - a.pages)
    .slice(0, MOST_COMPLETIONS)
    .map(({ name, pages }) => ({ tag: name, note: formatNumber(pages) }));
}

/** The search for the pages that have this tag. */
export function tagQuery(tag: string): string {
  return /[\s"“”]/.test(tag) ? `#"${tag.replace(/["“”]/g, '$&$&')}"` : `#${tag}`;
}
