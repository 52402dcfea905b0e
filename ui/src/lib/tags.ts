/** The library's tags, for completion, and as search terms. */
import type { Completion } from '@/components/TagInput.svelte';
import { call } from './api';
import { formatNumber } from './format';

export async function completeTags(typed: string): Promise<Completion[]> {
  const tags = await call('vocabulary_complete', { typed });
  return tags.map(({ name, pages }) => ({ tag: name, note: formatNumber(pages) }));
}

/** The search for the pages that have this tag. */
export function tagQuery(tag: string): string {
  return /[\s"“”]/.test(tag) ? `#"${tag.replace(/["“”]/g, '$&$&')}"` : `#${tag}`;
}
