<!--
@component A field for typing one tag after another, with completion.
Enter takes the highlighted line, a comma takes exactly what was typed, and Tab fills the line in.
-->
<script lang="ts" module>
  export interface Completion {
    tag: string;
    /** Shown faintly at the line's end: a count, say. */
    note?: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { attempt } from '@/lib/toasts.svelte';
  import Completions from './Completions.svelte';
  import TagChip from './TagChip.svelte';

  interface Props {
    label?: string;
    placeholder?: string;
    /** Tags for what has been typed, best first. */
    complete: (typed: string) => Promise<Completion[]>;
    /** Tags that are never offered, such as those that the page has. */
    exclude?: readonly string[];
    /** Whether a tag that `complete` did not give may be entered. */
    allowNew?: boolean;
    /** What has been typed and not yet entered. */
    text?: string;
    onadd: (tag: string) => unknown;
    /** Enter in the empty field. Without it, Enter submits the form around. */
    ondone?: () => void;
    /** Chips to show before the cursor. */
    children?: Snippet;
  }

  let {
    label = 'Add a tag',
    placeholder = label,
    complete,
    exclude = [],
    allowNew = true,
    text = $bindable(''),
    onadd,
    ondone,
    children,
  }: Props = $props();

  const MOST_LINES = 8;
  const id = $props.id();
  let input = $state<HTMLInputElement>();
  let focused = $state(false);
  let lines = $state.raw<(Completion & { isNew?: boolean })[]>([]);
  let active = $state(0);
  const open = $derived(focused && text.trim() !== '' && lines.length > 0);

  export function focus(): void {
    input?.focus();
  }

  const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

  async function linesFor(typed: string): Promise<typeof lines> {
    const known = typed ? ((await attempt(() => complete(typed))) ?? []) : [];
    const offered = known.filter(({ tag }) => !exclude.some((other) => same(tag, other)));
    const exact = known.filter(({ tag }) => same(tag, typed));
    const others = offered.filter((line) => !exact.includes(line));
    const fresh = allowNew && typed && exact.length === 0 ? [{ tag: typed, isNew: true }] : [];
    return [...[...exact, ...others].slice(0, MOST_LINES), ...fresh];
  }

  let latest: Promise<typeof lines> = Promise.resolve([]);

  async function offer(): Promise<void> {
    active = 0;
    const asked = (latest = linesFor(text.trim()));
    const answer = await asked;
    if (asked === latest) lines = answer;
  }

  /** Empties the field at once, so that a quick typist's next tag is not mixed into this one. */
  async function add(choice: string | Promise<string | undefined>): Promise<void> {
    text = '';
    void offer();
    const tag = await choice;
    if (tag) await attempt(() => onadd(tag));
  }

  function highlighted(): Promise<string | undefined> {
    const index = active;
    return latest.then((answer) => answer[index]?.tag);
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const typed = text.trim();
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const line = open ? lines[active] : undefined;
    if (by && open) active = (active + by + lines.length) % lines.length;
    else if (event.key === 'Enter' && typed) void add(highlighted());
    else if (event.key === 'Enter' && ondone) ondone();
    else if (event.key === ',' && allowNew) void add(typed);
    else if (event.key === 'Tab' && line && line.tag !== text) fillIn(line.tag);
    else if (event.key === 'Escape' && text) fillIn('');
    else if (event.key === 'Escape' && !input?.closest('dialog')) input?.blur();
    else return;
    event.preventDefault();
  }

  function fillIn(tag: string): void {
    text = tag;
    void offer();
  }
</script>

<div class="field row wrap">
  {@render children?.()}
  <input
    bind:this={input}
    bind:value={() => text, fillIn}
    bind:focused
    class="bare"
    role="combobox"
    aria-label={label}
    aria-autocomplete="list"
    aria-controls={id}
    aria-expanded={open}
    aria-activedescendant={open ? `${id}-${active}` : undefined}
    {placeholder}
    spellcheck="false"
    autocomplete="off"
    autocapitalize="off"
    onkeydown={handleKey}
  />
  {#if open && input}
    <Completions
      {id}
      field={input}
      {lines}
      keyOf={(line) => line.tag}
      bind:active
      onpick={(line) => add(line.tag)}
    >
      {#snippet children(line)}
        {#if line.isNew}
          <span class="soft">Create</span><TagChip tag={line.tag} isNew />
        {:else}
          <bdi class="grow truncate">{line.tag}</bdi>
          <span class="small faint number">{line.note}</span>
        {/if}
      {/snippet}
    </Completions>
  {/if}
</div>

<style>
  div {
    gap: var(--space-1);
    padding: 3px 4px;
  }
  input.bare,
  input.bare:focus {
    flex: 1 1 90px;
    width: 0;
    height: 22px;
    padding: 0 5px;
  }
</style>
