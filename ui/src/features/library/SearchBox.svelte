<!-- @component The library's search field, which completes a tag, a folder or a state. -->
<script lang="ts">
  import Completions from '@/components/Completions.svelte';
  import SearchField from '@/components/SearchField.svelte';
  import { call } from '@/lib/api';
  import { formatNumber } from '@/lib/format';
  import { load } from '@/lib/query.svelte';

  interface Props {
    query: string;
    onchange: (query: string) => void;
    /** Enter or the down arrow was pressed. */
    onleave: () => void;
  }

  let { query, onchange, onleave }: Props = $props();

  const id = $props.id();
  let field = $state<SearchField>();
  let frame = $state<HTMLElement>();
  /** What was typed last, until the field is left. A search that came by a link is not completed. */
  let typed = $state<string>();
  let active = $state(0);

  const offered = load(async () => {
    const query = typed;
    return { query, lines: query ? await call('search_complete', { query }) : [] };
  });
  const lines = $derived(typed === query ? (offered.value?.lines ?? []) : []);
  const isOpen = $derived(lines.some((line) => line.query.trim() !== query));

  export function focus(): void {
    field?.focus();
  }

  function type(text: string): void {
    [typed, active] = [text, 0];
    onchange(text);
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    // The lines may still be those for the last key.
    const line = isOpen && offered.value?.query === query ? lines[active] : undefined;
    if (isOpen && by) active = (active + by + lines.length) % lines.length;
    else if (isOpen && event.key === 'Escape') typed = undefined;
    else if (line && event.key === 'Tab' && !event.shiftKey) type(line.query);
    else if (event.key === 'Enter' || event.key === 'ArrowDown') {
      if (line) onchange(line.query.trim());
      onleave();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div bind:this={frame} class="grow">
  <SearchField
    bind:this={field}
    bind:value={() => query, type}
    label="Search"
    placeholder="Search words, #tags, site:…"
    keys="/"
    aria-autocomplete="list"
    aria-controls={id}
    aria-activedescendant={isOpen ? `${id}-${active}` : undefined}
    onkeydowncapture={handleKey}
    onblur={() => (typed = undefined)}
  />
  {#if isOpen && frame}
    <Completions
      {id}
      field={frame}
      {lines}
      keyOf={(line) => line.query}
      bind:active
      onpick={(line) => type(line.query)}
    >
      {#snippet children(line)}
        <bdi class="grow truncate">{line.label}</bdi>
        {#if line.pages}<span class="small faint number">{formatNumber(line.pages)}</span>{/if}
      {/snippet}
    </Completions>
  {/if}
</div>
