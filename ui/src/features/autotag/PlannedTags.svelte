<!-- @component Every tag of the plan, with its count and examples, to rename, merge or drop. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import Button from '@/components/Button.svelte';
  import ExternalLink from '@/components/ExternalLink.svelte';
  import Keys from '@/components/Keys.svelte';
  import Section from '@/components/Section.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import VirtualList from '@/components/VirtualList.svelte';
  import ModelOffer from '@/features/model/ModelOffer.svelte';
  import { formatNumber, hostOf, plural } from '@/lib/format';
  import RowButton from '@/lib/review/RowButton.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { PlannedTag } from '@/wire/PlannedTag';
  import { choices, formerNames } from './choices.svelte';
  import RenameDialog from './RenameDialog.svelte';

  let { tags, filter }: { tags: PlannedTag[]; filter: string } = $props();

  let list = $state<VirtualList>();
  let picked = $state(0);
  let renaming = $state.raw<PlannedTag>();
  const listed = $derived(
    tags.filter(({ tag }) => tag.toLowerCase().includes(filter.trim().toLowerCase())),
  );
  const cursor = $derived(Math.max(0, Math.min(picked, listed.length - 1)));
  const current = $derived(listed[cursor]);

  onMount(() => list?.focus());

  const canRename = (tag?: PlannedTag): boolean => tag !== undefined && !tag.own && !tag.dropped;

  useShortcuts('Autotag', [
    {
      keys: ['ArrowDown', 'ArrowUp', 'j', 'k'],
      shownAs: '↓ ↑',
      label: 'Choose a tag',
      run: (key) => (picked = cursor + (['ArrowUp', 'k'].includes(key) ? -1 : 1)),
    },
    {
      keys: 'r',
      label: 'Rename or merge',
      when: () => canRename(current),
      run: () => (renaming = current),
    },
    {
      keys: ['x', 'Space'],
      label: 'Drop, or keep after all',
      run: () => current && choices.toggleDropped(current),
    },
  ]);
</script>

<div class="list">
  <div class="offer"><ModelOffer /></div>
  <VirtualList
    bind:this={list}
    label="Planned tags"
    count={listed.length}
    rowHeight={40}
    active={cursor}
    onpick={(index) => (picked = index)}
  >
    {#snippet row(index)}
      {const planned = $derived(listed[index])}
      {#if planned}
        {const { tag, pages, examples, dropped } = $derived(planned)}
        <div class={['line row', { dropped }]} data-planned={tag}>
          <span class="tag row"><TagChip {tag} muted={dropped} /></span>
          <span class="count soft number">{formatNumber(pages)}</span>
          <span class="grow small faint truncate">
            {examples.map(({ title, url }) => title || hostOf(url)).join('  ·  ')}
          </span>
          <RowButton
            icon={Pencil}
            label="Rename or merge {tag}"
            keys="r"
            disabled={!canRename(planned)}
            onpress={() => (renaming = planned)}
          />
          <RowButton
            icon={dropped ? Undo : X}
            label="{dropped ? 'Keep' : 'Drop'} {tag}"
            keys="x"
            onpress={() => choices.toggleDropped(planned)}
          />
        </div>
      {/if}
    {/snippet}
  </VirtualList>
</div>

<aside class="stack" aria-label="Examples">
  {#if current}
    {const former = $derived(formerNames(current))}
    <div class="row">
      <TagChip tag={current.tag} size="large" muted={current.dropped} />
      <span class="soft number">{current.dropped ? 'Dropped' : plural(current.pages, 'page')}</span>
    </div>
    {#if current.dropped && !current.own}<p class="soft">It will never be suggested.</p>{/if}
    {#if former.length > 0}
      <div class="row soft">
        <span class="grow">In place of {former.join(', ')}</span>
        <Button size="small" onclick={() => choices.unrename(current)}>Take back</Button>
      </div>
    {/if}
    <Section compact title="From the surest to the least sure">
      <ul class="stack">
        {#each current.examples as { url, title } (url)}
          <li>
            <ExternalLink {url}>{title || url}</ExternalLink>
            <div class="small faint truncate">{hostOf(url)}</div>
          </li>
        {/each}
      </ul>
    </Section>
  {/if}
  <div class="grow"></div>
  <p class="small faint">
    These tags stay marked as automatic, and are redone as you review, until you confirm them.
  </p>
  <p class="row small faint"><Keys chord="r" /> Rename or merge <Keys chord="x" /> Drop</p>
</aside>

{#if renaming}
  <RenameDialog planned={renaming} {tags} onclose={() => (renaming = undefined)} />
{/if}

<style>
  .list {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .offer:has(:global(aside)) {
    padding: var(--space-3) var(--space-4);
  }
  .line {
    height: 100%;
    padding: 0 var(--space-3) 0 var(--space-4);
  }
  .tag {
    flex: none;
    width: 160px;
  }
  .count {
    flex: none;
    width: 48px;
    padding-right: var(--space-2);
    text-align: end;
  }
  .dropped :global(bdi),
  .dropped .count {
    text-decoration: line-through;
  }
  aside {
    flex: none;
    width: 300px;
    padding: var(--space-4);
    overflow-y: auto;
    border-left: 1px solid var(--line);
    background: var(--sunken);
  }
  ul {
    gap: var(--space-2);
  }
</style>
