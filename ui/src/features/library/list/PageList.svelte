<!-- @component The pages that a search finds, or why there are none. -->
<script lang="ts">
  import LibraryIcon from '@lucide/svelte/icons/library-big';
  import SearchX from '@lucide/svelte/icons/search-x';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import VirtualList from '@/components/VirtualList.svelte';
  import { openInBrowser } from '@/lib/desktop';
  import { showSearch } from '@/lib/navigation.svelte';
  import { runChord } from '@/lib/shortcuts.svelte';
  import { attempt } from '@/lib/toasts.svelte';
  import { TRASH } from '../actions';
  import Further from './Further.svelte';
  import PageRow from './PageRow.svelte';
  import type { Results } from './results.svelte';
  import type { Selection } from './selection.svelte';

  interface Props {
    results: Results;
    selection: Selection;
    /** Whether a short list may be followed by what else could have been meant. */
    offersMore: boolean;
  }

  let { results, selection, offersMore }: Props = $props();

  const ROW_HEIGHT = 78;
  let list = $state<VirtualList>();
  let inView = $state.raw<[number, number]>([0, 0]);
  let cursorBefore = 0;
  const query = $derived(results.listing?.query.trim());
  const sort = $derived(results.listing?.sort);

  const isShort = $derived(offersMore && results.isShort);

  $effect(() => {
    void [query, sort];
    untrack(() => list?.reveal(0));
  });
  $effect(() => results.show(...inView));

  export function focus(): void {
    list?.focus();
  }

  function moveCursor(row: number | undefined): void {
    cursorBefore = results.cursor;
    results.moveTo(row ?? 0);
  }

  function open(row: number): void {
    const hit = results.at(row);
    if (hit) void openInBrowser(hit.url);
  }
</script>

{#if results.status.error}
  <ErrorState error={results.status.error} onretry={results.status.reload} />
{:else if results.total !== 0}
  <div class={['rows', { short: isShort }]} style:--height="{(results.total ?? 0) * ROW_HEIGHT}px">
    <VirtualList
      bind:this={list}
      bind:active={() => results.cursor, moveCursor}
      label="Pages"
      count={results.total ?? 0}
      rowHeight={ROW_HEIGHT}
      isSelected={(row) =>
        selection.size > 0 ? selection.has(results.at(row)?.id) : row === results.cursor}
      onpick={(_, event) => attempt(() => selection.picked(cursorBefore, event))}
      onopen={open}
      onrange={(start, end) => (inView = [start, end])}
    >
      {#snippet row(row)}
        {const hit = $derived(results.at(row))}
        {#if hit}
          <PageRow
            {hit}
            icon={results.iconOf(hit.id)}
            ticked={selection.has(hit.id)}
            ontick={() => selection.toggle(row)}
          />
        {/if}
      {/snippet}
    </VirtualList>
  </div>
{:else if query === TRASH}
  <EmptyState
    icon={Trash}
    title="The trash is empty"
    message="Deleted pages wait here until you empty it."
  />
{:else if query}
  <div class={['rows', { short: isShort }]}>
    <EmptyState
      icon={SearchX}
      title="No page matches"
      message="A page has to match every word. Try fewer, or put “or” between them."
    >
      <Button onclick={() => showSearch('')}>Show all pages</Button>
    </EmptyState>
  </div>
{:else}
  <EmptyState
    icon={LibraryIcon}
    title="No pages yet"
    message="Paste an address, or drop a file of bookmarks on this window."
  >
    <Button onclick={() => runChord('mod+i')}>Import bookmarks</Button>
  </EmptyState>
{/if}
{#if isShort && query}<Further {query} />{/if}

<style>
  .rows {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .short {
    flex: 0 1 var(--height, auto);
  }
  .short > :global(.empty) {
    padding-bottom: var(--space-3);
  }
</style>
