<!-- @component What a bulk fetch will send and what it leaves out, and the button that starts it. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Checkbox from '@/components/Checkbox.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Notice from '@/components/Notice.svelte';
  import VirtualList from '@/components/VirtualList.svelte';
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { load } from '@/lib/query.svelte';
  import { fetching } from './fetching.svelte';
  import WhatSitesSee from './WhatSitesSee.svelte';

  let { query, onclose }: { query: string; onclose: () => void } = $props();

  const ROW_HEIGHT = 44;
  const ROWS = 4;
  let refresh = $state(false);
  const scope = $derived({ query, refresh, private: fetching.includesPrivate.value });
  const preview = load(() => call('fetch_preview', { scope }));
  const leftOut = $derived(preview.value?.left_out ?? []);
  const privatePages = $derived(preview.value?.private ?? 0);
  const description = $derived.by(() => {
    if (!preview.value) return 'Counting…';
    const { pages, sites } = preview.value;
    if (pages === 0 && privatePages > 0) return 'All that is left to fetch is marked private.';
    if (pages === 0) return 'There is nothing new to fetch.';
    return `${plural(pages, 'page')} from ${plural(sites, 'site')}. You can go on working meanwhile.`;
  });

  function start(): void {
    void fetching.start(scope);
    onclose();
  }
</script>

<Dialog title="Fetch pages" {description} {onclose} onsubmit={start}>
  <WhatSitesSee />
  {#if preview.error}<Notice tone="bad">{preview.error.message}</Notice>{/if}
  {#if privatePages > 0}
    <Checkbox
      label="Also fetch the {plural(privatePages, 'page')} marked private"
      hint="linkding, Pinboard and Shaarli call every unshared page private. Fetching shares none of them, and your answer is remembered."
      bind:checked={fetching.includesPrivate.value}
    />
  {/if}
  <Checkbox
    label="Also check pages that were fetched before"
    hint="Finds changed pages, and links that have died since."
    bind:checked={refresh}
  />
  {#if leftOut.length > 0}
    <p class="soft">
      <strong>{plural(leftOut.length, 'page')} left out.</strong> A page’s details let you fetch it all
      the same.
    </p>
    <div class="list" style:height="{Math.min(leftOut.length, ROWS) * ROW_HEIGHT}px">
      <VirtualList label="Left out" count={leftOut.length} rowHeight={ROW_HEIGHT}>
        {#snippet row(index)}
          <div class="page grow small">
            <p class="truncate">{leftOut[index]?.url}</p>
            <p class="truncate faint">{leftOut[index]?.reason}</p>
          </div>
        {/snippet}
      </VirtualList>
    </div>
  {/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={preview.value?.pages === 0} data-autofocus>
      Start fetching
    </Button>
  {/snippet}
</Dialog>

<style>
  .list {
    box-sizing: content-box;
    display: flex;
    flex: none;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .page {
    padding: var(--space-1) var(--space-3);
  }
</style>
