<!-- @component Proposed merges, to make or dismiss one key at a time. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CornerDownRight from '@lucide/svelte/icons/corner-down-right';
  import Merge from '@lucide/svelte/icons/merge';
  import ScanSearch from '@lucide/svelte/icons/scan-search';
  import type { Snippet } from 'svelte';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import Screen from '@/components/Screen.svelte';
  import Tabs from '@/components/Tabs.svelte';
  import VirtualList from '@/components/VirtualList.svelte';
  import { formatNumber } from '@/lib/format';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { MergeProposal } from '@/wire/MergeProposal';
  import MergeEvidence from './MergeEvidence.svelte';
  import Panes from './Panes.svelte';
  import { LIKENESSES, Proposals } from './proposals.svelte';

  let { beside }: { beside: Snippet } = $props();
  const proposals = new Proposals();
  let cursor = $state(0);
  const index = $derived(Math.max(0, Math.min(cursor, proposals.shown.length - 1)));
  const current = $derived<MergeProposal | undefined>(proposals.shown[index]);

  const merge = (): unknown => current && proposals.merge([current]);
  const swap = (): unknown => current && proposals.swap(current);
  const dismiss = (): unknown => current && !current.dismissed && proposals.dismiss(current);

  useShortcuts('Tidy up', [
    { keys: ['j', 'ArrowDown'], label: 'Next pair', run: () => (cursor = index + 1) },
    { keys: ['k', 'ArrowUp'], label: 'Previous pair', run: () => (cursor = index - 1) },
    { keys: ['m', 'Enter'], label: 'Merge', run: merge },
    { keys: 's', label: 'Keep the other name', run: swap },
    { keys: 'x', label: 'Keep apart', run: dismiss },
  ]);
</script>

{#snippet toolbar()}
  <Tabs
    label="Kind"
    tabs={proposals.views}
    bind:value={proposals.view}
    onchange={() => (cursor = 0)}
  />
  <span class="grow"></span>
  {#if proposals.sure.length > 1}
    <Button icon={Merge} onclick={() => proposals.merge(proposals.sure)}>
      Merge all {formatNumber(proposals.sure.length)}
      {proposals.view === 'open' ? 'spellings and plurals' : ''}
    </Button>
  {/if}
{/snippet}

{#snippet list()}
  <VirtualList
    label="Proposed merges"
    count={proposals.shown.length}
    rowHeight={48}
    bind:active={() => index, (to) => (cursor = to ?? 0)}
  >
    {#snippet row(at)}
      {const pair = $derived(proposals.shown[at])}
      {#if pair}
        <div class="line">
          <bdi class="truncate soft">{pair.from.tag}</bdi>
          <span class="small faint">{LIKENESSES[pair.likeness]}</span>
          <span class="into row">
            <span class="row faint" role="img" aria-label="into">
              <CornerDownRight size={13} />
            </span>
            <bdi class="truncate">{pair.into.tag}</bdi>
          </span>
        </div>
      {/if}
    {/snippet}
  </VirtualList>
{/snippet}

<Screen title="Tags" layout="fill" {beside} toolbar={proposals.all.length ? toolbar : undefined}>
  {#if proposals.query.error}
    <ErrorState error={proposals.query.error} onretry={proposals.query.reload} />
  {:else if current}
    <Panes label="Evidence" {list}>
      <MergeEvidence proposal={current}>
        <Button variant="primary" keys="m" onclick={merge}>Merge</Button>
        <Button icon={ArrowLeftRight} keys="s" onclick={swap}>Keep the other name</Button>
        {#if !current.dismissed}<Button keys="x" onclick={dismiss}>Keep apart</Button>{/if}
      </MergeEvidence>
    </Panes>
  {:else if !proposals.isComplete}
    <EmptyState icon={ScanSearch} title="Comparing your tags…" />
  {:else}
    <EmptyState
      icon={CircleCheck}
      tone="good"
      title="Nothing to merge here"
      message="Tagloom looks for other spellings, plurals, typos and tags that mean the same."
    />
  {/if}
</Screen>

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    place-content: center stretch;
    align-items: baseline;
    column-gap: var(--space-2);
    height: 100%;
    padding: 0 var(--space-4) 0 var(--space-5);
  }
  .into {
    grid-column: 1 / -1;
    gap: var(--space-1);
  }
</style>
