<!-- @component Above the list: how many pages, tags that would narrow them, and their order. -->
<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import Check from '@lucide/svelte/icons/check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import Menu from '@/components/Menu.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { liveAtLeisure } from '@/lib/query.svelte';
  import { settled } from '@/lib/settled.svelte';
  import type { Sort } from '@/wire/Sort';
  import type { UnclearTerm } from '@/wire/UnclearTerm';
  import type { Results } from './results.svelte';

  interface Props {
    results: Results;
    sort: Sort;
    onsort: (sort: Sort) => void;
    onnarrow: (tag: string) => void;
    /** Buttons before the sort menu. */
    children: Snippet;
  }

  let { results, sort, onsort, onnarrow, children }: Props = $props();

  const SORTS: Record<Sort, string> = {
    relevance: 'Best match',
    newest: 'Newest',
    oldest: 'Oldest',
    title: 'Title',
    site: 'Site',
  };
  const sorts = $derived(
    (Object.keys(SORTS) as Sort[]).map((value) => ({
      label: SORTS[value],
      mark: value === sort ? Check : undefined,
      run: () => onsort(value),
    })),
  );

  const describe = ({ term, handling }: UnclearTerm): string =>
    handling === 'words' ? `Searched for “${term}” as words` : `Ignored “${term}”`;

  const listing = settled(() => results.listing);
  const tags = liveAtLeisure(async () =>
    listing.value?.query.trim() ? call('search_found_tags', { listing: listing.value }) : [],
  );
</script>

<div class="bar row">
  <span class="total small faint number" role="status" data-total>
    {results.total === undefined ? '' : plural(results.total, 'page')}
  </span>
  {#if results.unclear.length > 0}
    <p class="unclear row grow small" role="status" data-unclear>
      <TriangleAlert size={13} />
      <span class="truncate" title={results.unclear.map(({ message }) => message).join('\n')}>
        {results.unclear.map(describe).join(' · ')}
      </span>
    </p>
  {:else}
    <div class="tags grow" role="group" aria-label="Narrow by tag">
      {#each tags.value ?? [] as { name, pages } (name)}
        <TagChip tag={name} count={pages} muted onclick={() => onnarrow(name)} />
      {/each}
    </div>
  {/if}
  {@render children()}
  <Menu variant="ghost" size="small" icon={ArrowUpDown} label="Sort: {SORTS[sort]}" items={sorts}>
    {SORTS[sort]}
  </Menu>
</div>

<style>
  .bar {
    flex: none;
    height: 40px;
    padding: 0 var(--space-3) 0 var(--space-5);
    border-bottom: 1px solid var(--line);
  }
  .total {
    flex: none;
    margin-right: var(--space-1);
  }
  .unclear {
    gap: 6px;
    color: var(--warn);
  }
  .tags {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    height: 22px;
    overflow: hidden;
  }
</style>
