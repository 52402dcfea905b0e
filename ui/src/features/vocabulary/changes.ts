/** Changes to tags that more than one part of the screen makes. */
import { call } from '@/lib/api';
import { plural } from '@/lib/format';
import { change } from '@/lib/history';
import type { TagSummary } from '@/wire/TagSummary';

/** `“rust”`, or `3 tags` */
export function naming(tags: string[]): string {
  return tags.length === 1 ? `“${tags[0]}”` : plural(tags.length, 'tag');
}

export function deleteTags(tags: string[]): Promise<unknown> {
  return change(
    () => call('vocabulary_delete', { tags }),
    (pages) => `Deleted ${naming(tags)} from ${plural(pages, 'page')}, and from later imports`,
  );
}

export function toggleSuggested({ name, never_suggest, deleted }: TagSummary): Promise<unknown> {
  const never = !never_suggest && !deleted;
  return change(
    () => call('vocabulary_set_never_suggest', { tag: name, never }),
    never ? `“${name}” will not be suggested` : `“${name}” is allowed again`,
  );
}
