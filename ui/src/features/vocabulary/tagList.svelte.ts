/** The list of tags: its filter, order, cursor and selection. Tags are held by name, so they outlast a reload. */
import { SvelteSet } from 'svelte/reactivity';
import { call } from '@/lib/api';
import { live } from '@/lib/query.svelte';
import type { TagSummary } from '@/wire/TagSummary';

const TESTS = {
  all: (tag: TagSummary) => !tag.deleted && (tag.pages > 0 || !tag.never_suggest),
  once: (tag: TagSummary) => tag.pages === 1,
  aliased: (tag: TagSummary) => tag.aliases.length > 0 && !tag.deleted,
  never: (tag: TagSummary) => tag.never_suggest && !tag.deleted,
  deleted: (tag: TagSummary) => tag.deleted,
};

export const VIEWS = [
  { value: 'all', label: 'In use' },
  { value: 'once', label: 'Used once' },
  { value: 'aliased', label: 'With aliases' },
  { value: 'never', label: 'Never suggested' },
  { value: 'deleted', label: 'Deleted' },
] as const;

export const ORDERS = [
  { value: 'pages', label: 'Most used' },
  { value: 'name', label: 'By name' },
  { value: 'tree', label: 'As a tree' },
] as const;

const collator = new Intl.Collator(undefined, { numeric: true });

/** A line of the list. In the tree, `isBare` marks a parent that is no tag itself. */
export type TagLine = TagSummary & { label?: string; depth?: number; isBare?: boolean };

export class TagList {
  query = live(() => call('vocabulary_list'));
  text = $state('');
  view = $state<keyof typeof TESTS>('all');
  order = $state<(typeof ORDERS)[number]['value']>('pages');
  #cursor = $state.raw<{ name?: string; index: number }>({ index: 0 });
  #selected = new SvelteSet<string>();

  all = $derived(this.query.value ?? []);
  #fitting = live(async () =>
    this.text.trim() ? call('vocabulary_fitting', { typed: this.text }) : undefined,
  );
  #tree = live(async () => (this.order === 'tree' ? call('vocabulary_tree') : undefined));

  shown: TagLine[] = $derived.by(() => {
    const [fitting, tree] = [this.#fitting.value, this.#tree.value];
    const tags = (fitting ?? this.all).filter(TESTS[this.view]);
    if (this.order === 'pages') return tags;
    if (!tree || fitting || this.view !== 'all') {
      return tags.sort((a, b) => collator.compare(a.name, b.name));
    }
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is never altered.
    const byName = new Map(tags.map((tag) => [tag.name, tag]));
    const bare = { aliases: [], never_suggest: false, deleted: false, isBare: true };
    return tree.map((node) => ({ ...(byName.get(node.name) ?? bare), ...node }));
  });

  /** When the tag under the cursor goes, the next one takes its place. */
  index = $derived.by(() => {
    const { name, index } = this.#cursor;
    const found = this.shown.findIndex((tag) => tag.name === name);
    return found >= 0 ? found : Math.min(index, this.shown.length - 1);
  });

  current = $derived<TagLine | undefined>(this.shown[this.index]);
  selected = $derived(
    this.#selected.size === 0
      ? []
      : this.all
          .filter((tag) => !tag.deleted && this.#selected.has(tag.name))
          .map((tag) => tag.name),
  );

  /** What a change is made to: several selected tags, or else the one under the cursor. */
  targets = $derived.by(() => {
    if (this.selected.length > 1) return this.selected;
    return this.current && !this.current.deleted ? [this.current.name] : [];
  });

  constructor(initial?: string) {
    this.#cursor = { name: initial, index: 0 };
  }

  filter(text: string): void {
    this.text = text;
    this.#cursor = { index: 0 };
  }

  moveTo(index: number): void {
    const name = this.shown[index]?.name;
    if (name) this.#cursor = { name, index };
  }

  goTo(name: string): void {
    this.selectNone();
    this.#cursor = { name, index: this.index };
  }

  isSelected(index: number): boolean {
    const { selected } = this;
    return selected.length
      ? this.#selected.has(this.shown[index]?.name ?? '')
      : index === this.index;
  }

  toggle(index: number): void {
    const name = this.shown[index]?.name;
    if (name && !this.#selected.delete(name)) this.#selected.add(name);
  }

  /** As a click with Ctrl does: the first one also keeps the tag under the cursor. */
  toggleWithCurrent(index: number): void {
    if (this.selected.length === 0 && index !== this.index) this.toggle(this.index);
    this.toggle(index);
  }

  extendTo(index: number): void {
    const range = this.shown.slice(Math.min(index, this.index), Math.max(index, this.index) + 1);
    for (const tag of range) this.#selected.add(tag.name);
  }

  deselect(name: string): void {
    this.#selected.delete(name);
  }

  selectNone(): void {
    this.#selected.clear();
  }
}
