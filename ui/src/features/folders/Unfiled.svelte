<!-- @component The unfiled pages, each with its likeliest folders, to file from the keyboard. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { SvelteMap, SvelteSet } from 'svelte/reactivity';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import Keys from '@/components/Keys.svelte';
  import VirtualList from '@/components/VirtualList.svelte';
  import FolderDialog from '@/features/library/FolderDialog.svelte';
  import { call } from '@/lib/api';
  import { openInBrowser } from '@/lib/desktop';
  import { formatFolder, formatPercent, hostOf, plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { live } from '@/lib/query.svelte';
  import { holdKeys } from '@/lib/review/hold';
  import RowButton from '@/lib/review/RowButton.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { Filing } from '@/wire/Filing';
  import type { UnfiledPage } from '@/wire/UnfiledPage';
  import BulkFiling from './BulkFiling.svelte';
  import Pane from './Pane.svelte';

  let { ids }: { ids: number[] } = $props();

  /** What would show as 0% or 1% is not offered. */
  const WORTH_OFFERING = 0.015;
  const known = new SvelteMap<number, UnfiledPage>();
  const selected = new SvelteSet<number>();
  /** A filed page leaves it at once, so that the next key goes to the next page. */
  let waiting = $derived(ids);
  let list = $state<VirtualList>();
  let drawn = $state.raw<[number, number]>([0, 0]);
  let picked = $state(0);
  let dialog = $state<'other' | 'bulk'>();
  const cursor = $derived(Math.max(0, Math.min(picked, waiting.length - 1)));
  const targets = $derived.by(() => {
    const chosen = waiting.filter((page) => selected.has(page));
    return chosen.length > 0 ? chosen : waiting.slice(cursor, cursor + 1);
  });

  live(async () => {
    for (const page of await call('folders_suggest', { pages: waiting.slice(...drawn) })) {
      const folders = page.folders.filter(({ confidence }) => confidence >= WORTH_OFFERING);
      known.set(page.id, { ...page, folders });
    }
  });

  $effect(() => list?.focus());

  function file(pages: number[], pathOf: (page: number) => string[] | undefined): unknown {
    const filings = pages
      .map((page): Filing => ({ page, path: pathOf(page) ?? [] }))
      .filter(({ path }) => path.length > 0);
    if (!filings[0]) return;
    const place = filings.length === 1 ? ` in “${formatFolder(filings[0].path)}”` : '';
    return holdKeys(async () => {
      const said = (filed: number): string => `Filed ${plural(filed, 'page')}${place}`;
      if ((await change(() => call('folders_file', { filings }), said)) === undefined) return;
      const filed = new Set(filings.map(({ page }) => page));
      waiting = waiting.filter((page) => !filed.has(page));
      filed.forEach((page) => selected.delete(page));
    });
  }

  const offered = (page: number | undefined, place: number): string[] | undefined =>
    known.get(page ?? -1)?.folders[place]?.path;

  function select(index: number): void {
    const page = waiting[index];
    if (page !== undefined && !selected.delete(page)) selected.add(page);
  }

  function browse(index: number): unknown {
    const url = known.get(waiting[index] ?? -1)?.url;
    return url && openInBrowser(url);
  }

  useShortcuts('Unfiled pages', [
    {
      keys: 'Enter',
      label: 'File each in its best folder',
      run: () => file(targets, (page) => offered(page, 0)),
    },
    {
      keys: ['1', '2', '3'],
      shownAs: '1–3',
      label: 'File in this folder',
      run: (key) => file(targets, () => offered(waiting[cursor], Number(key) - 1)),
    },
    { keys: 'm', label: 'File in another folder, or a new one', run: () => (dialog = 'other') },
    { keys: ['x', 'Space'], label: 'Select the page, to file several', run: () => select(cursor) },
    { keys: 'a', label: 'File all the sure ones', run: () => (dialog = 'bulk') },
    { keys: ['o', 'mod+o'], label: 'Open in the browser', run: () => browse(cursor) },
  ]);
</script>

<!-- A key that is held down must not file page after page. -->
<svelte:window
  onkeydowncapture={(event) =>
    /^(Enter|\d)$/.test(event.key) && event.repeat && event.preventDefault()}
/>

{#if waiting.length === 0}
  <EmptyState icon={CircleCheck} tone="good" title="Every page is in a folder" />
{:else}
  <Pane>
    <VirtualList
      bind:this={list}
      label="Unfiled pages"
      count={waiting.length}
      rowHeight={60}
      active={cursor}
      isSelected={(index) => selected.has(waiting[index] ?? -1)}
      onpick={(index, event) => {
        picked = index;
        if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey)) select(index);
      }}
      onopen={browse}
      onrange={(start, end) => (drawn = [start, end])}
    >
      {#snippet row(index)}
        {const page = $derived(known.get(waiting[index] ?? -1))}
        {#if page}
          <div class="page" data-page={page.url}>
            <div class="row">
              {#if selected.has(page.id)}<Check size={15} />{/if}
              <bdi class="title truncate">{page.title || page.url}</bdi>
              <span class="host small faint">{hostOf(page.url)}</span>
            </div>
            <div class="offers row">
              {#each page.folders as { path, confidence }, place (place)}
                <RowButton
                  variant={place === 0 ? 'secondary' : 'ghost'}
                  title={formatFolder(path)}
                  keys={index === cursor ? String(place + 1) : undefined}
                  onpress={() => file([page.id], () => path)}
                >
                  <bdi class="path truncate">{formatFolder(path.slice(-2))}</bdi>
                  <span class="faint number">{formatPercent(confidence)}</span>
                </RowButton>
              {:else}
                <span class="small faint">No folder is likely</span>
              {/each}
            </div>
          </div>
        {/if}
      {/snippet}
    </VirtualList>
    {#snippet bar()}
      <span class="row grow small faint">
        <Keys chord="Enter" /> Best folder <Keys chord="x" /> Select
        {#if selected.size > 0}<strong class="soft">
            {plural(targets.length, 'page')} selected
          </strong>{/if}
      </span>
      <Button keys="m" onclick={() => (dialog = 'other')}>Another folder</Button>
      <Button variant="primary" keys="a" onclick={() => (dialog = 'bulk')}>
        File the sure ones
      </Button>
    {/snippet}
  </Pane>
{/if}

{#if dialog === 'other'}
  <FolderDialog
    title="File {plural(targets.length, 'page')} in"
    onpick={(path) => file(targets, () => path)}
    onclose={() => (dialog = undefined)}
  />
{:else if dialog === 'bulk'}
  <BulkFiling onclose={() => (dialog = undefined)} />
{/if}

<style>
  .page {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-1);
    height: 100%;
    padding: 0 var(--space-4);
  }
  .title {
    font-weight: 500;
  }
  .host {
    flex: none;
  }
  .offers {
    gap: var(--space-1);
    height: var(--control-sm);
    overflow: hidden;
  }
  .path {
    max-width: 220px;
  }
</style>
