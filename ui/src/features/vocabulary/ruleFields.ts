/** How each kind of rule is worded. */
import type { RuleField } from '@/wire/RuleField';

export const FIELDS: Record<RuleField, { label: string; example: string; hint: string }> = {
  host: {
    label: 'Host is',
    example: 'github.com',
    hint: 'Hosts below it match too, such as gist.github.com.',
  },
  path: {
    label: 'Path has',
    example: '/recipes/',
    hint: 'Whole words of the address after the host. For one part of a site: reddit.com/r/rust.',
  },
  title: { label: 'Title has', example: 'sourdough', hint: 'Whole words, in any letter case.' },
  folder: {
    label: 'Folder is',
    example: 'Work/Reading',
    hint: 'Folders inside it match too. Start with / to match from the top only.',
  },
};
