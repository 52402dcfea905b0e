/** The forms in which keywords can be copied. */
import { call } from '@/lib/api';
import type { SnippetFormat } from '@/wire/SnippetFormat';

export const FORMATS: readonly { value: SnippetFormat; label: string }[] = [
  { value: 'meta', label: 'Meta tag' },
  { value: 'json-ld', label: 'JSON-LD' },
  { value: 'article-tag', label: 'article:tag' },
  { value: 'yaml', label: 'YAML front matter' },
  { value: 'toml', label: 'TOML front matter' },
];

export function snippet(format: SnippetFormat, keywords: string[]): Promise<string> {
  return call('site_snippet', { format, keywords });
}
