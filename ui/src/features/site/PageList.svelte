<!-- @component Pages with the keywords that they have or, where they have none, the likeliest. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import VirtualList from '@/components/VirtualList.svelte';
  import { call } from '@/lib/api';
  import { live } from '@/lib/query.svelte';
  import type { SiteRow } from '@/wire/SiteRow';

  interface Props {
    pages: SiteRow[];
    active: number;
    onpick: (path: string) => void;
  }

  let { pages, active, onpick }: Props = $props();

  const MOST_SHOWN = 4;
  let range = $state.raw<[number, number]>([0, 0]);
  const cards = live(() => {
    const bare = pages.slice(...range).filter(({ is_due }) => is_due);
    return call('site_cards', { paths: bare.map(({ path }) => path) });
  });

  function suggested(path: string): string {
    const offers = cards.value?.find((card) => card.path === path)?.offers ?? [];
    return offers
      .slice(0, MOST_SHOWN)
      .map(({ tag }) => tag)
      .join(', ');
  }
</script>

<!-- A click leaves the keys with the review card. -->
<div class="list" role="presentation" onmousedown={(event) => event.preventDefault()}>
  <VirtualList
    label="Pages"
    count={pages.length}
    rowHeight={72}
    {active}
    onpick={(index) => pages[index] && onpick(pages[index].path)}
    onrange={(start, end) => (range = [start, end])}
  >
    {#snippet row(index)}
      {const page = $derived(pages[index])}
      {#if page}
        <div class="page" data-page={page.path}>
          <div class="row">
            <strong class="grow truncate">{page.title || page.path}</strong>
            {#if page.is_pending}<span class="pending">Unwritten</span>{/if}
          </div>
          <div class="small faint truncate">{page.path}</div>
          {#if !page.is_due}
            <div class="small soft truncate">{page.keywords.join(', ') || 'No keywords'}</div>
          {:else}
            <div class="suggested row small">
              <Sparkles size={12} aria-label="Suggested" />
              <span class="grow truncate">{suggested(page.path)}</span>
            </div>
          {/if}
        </div>
      {/if}
    {/snippet}
  </VirtualList>
</div>

<style>
  .list {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .page {
    height: 100%;
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  strong {
    font-weight: 550;
  }
  .pending {
    padding: 0 6px;
    border-radius: var(--radius-sm);
    background: var(--warn-soft);
    color: var(--warn);
    font-size: var(--text-xs);
  }
  .suggested {
    gap: var(--space-1);
    color: var(--accent-text);
  }
</style>
