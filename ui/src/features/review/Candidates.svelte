<!-- @component One tag's likely pages, with a line to accept down to, and pages knocked out. -->
<script lang="ts">
  import ArrowDownToLine from '@lucide/svelte/icons/arrow-down-to-line';
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import Button from '@/components/Button.svelte';
  import Confidence from '@/components/Confidence.svelte';
  import Keys from '@/components/Keys.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import VirtualList from '@/components/VirtualList.svelte';
  import { call } from '@/lib/api';
  import { openInBrowser } from '@/lib/desktop';
  import { formatNumber, formatPercent, hostOf, plural } from '@/lib/format';
  import { isTyping } from '@/lib/keys';
  import { load } from '@/lib/query.svelte';
  import RowButton from '@/lib/review/RowButton.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { TagDraft } from './tagDraft.svelte';

  interface Props {
    draft: TagDraft;
    isNew?: boolean;
    ondecide: (draft: TagDraft) => unknown;
  }

  let { draft, isNew, ondecide }: Props = $props();

  let list = $state<VirtualList>();
  let drawn = $state.raw<[number, number]>([0, 0]);
  const { tag, line, cursor, taken, shown, knockedOut } = $derived(draft);
  const { pages } = $derived(draft.candidates);
  const expected = $derived(taken.reduce((sum, it) => sum + it.confidence, 0) / taken.length);

  load(async () => {
    const lacking = pages.slice(...drawn).flatMap(({ page }) => (shown.has(page) ? [] : page));
    if (lacking.length === 0) return;
    const explained = await call('review_explain', { tag, pages: lacking });
    for (const one of explained) shown.set(one.page.id, one);
  });

  onMount(() => {
    if (!isTyping(document.activeElement)) list?.focus();
  });

  function browse(index: number): unknown {
    const url = shown.get(pages[index]?.page ?? -1)?.page.url;
    return url && openInBrowser(url);
  }

  useShortcuts('Review by tag', [
    { keys: 'Enter', label: 'Accept down to the line', run: () => ondecide(draft) },
    {
      keys: ['ArrowDown', 'ArrowUp'],
      label: 'Choose a page; going past the line moves it',
      run: (key) => draft.moveTo(cursor + (key === 'ArrowUp' ? -1 : 1)),
    },
    { keys: 'l', label: 'Draw the line under the page', run: () => draft.drawLine(cursor) },
    {
      keys: ['Space', 'x'],
      label: 'Knock the page out, or back in',
      run: () => draft.knockOut(cursor),
    },
    { keys: ['o', 'mod+o'], label: 'Open in the browser', run: () => browse(cursor) },
  ]);
</script>

<!-- A key that is held down must not accept tag after tag. -->
<svelte:window
  onkeydowncapture={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
/>

<div class="candidates">
  <header class="row">
    <TagChip {tag} {isNew} size="large" />
    <span class="soft grow truncate">may suit {plural(pages.length, 'page')}</span>
    <span class="row small faint">
      <Keys chord="Space" /> Knock out <Keys chord="l" /> Draw the line
      <Keys chord="ArrowRight" /> Next tag
    </span>
  </header>
  <VirtualList
    bind:this={list}
    label="Pages for {tag}"
    count={pages.length}
    rowHeight={52}
    active={cursor}
    onpick={(index) => draft.moveTo(index)}
    onopen={browse}
    onrange={(start, end) => (drawn = [start, end])}
  >
    {#snippet row(index)}
      {const { page, confidence } = $derived(pages[index] ?? { page: -1, confidence: 0 })}
      {const known = $derived(shown.get(page))}
      {const isOut = $derived(knockedOut.has(page))}
      <div class={['page row', { out: isOut, line: index === line }]} data-page={known?.page.url}>
        <span class="mark">
          {#if isOut}<X size={15} />{:else if index <= line}<Check size={15} />{/if}
        </span>
        <div class="grow">
          {#if known}
            {const { title, url, tags } = $derived(known.page)}
            <div class="title truncate" title={known.page.excerpt}>{title || url}</div>
            <div class="small faint truncate">
              {[hostOf(url), ...tags.map((tag) => `#${tag}`), ...known.reasons].join(' · ')}
            </div>
          {/if}
        </div>
        <Confidence value={confidence} />
        <RowButton
          icon={ArrowDownToLine}
          label="Draw the line here"
          onpress={() => draft.drawLine(index)}
        />
        <RowButton
          icon={X}
          label="Knock out"
          aria-pressed={isOut}
          onpress={() => draft.knockOut(index)}
        />
      </div>
    {/snippet}
  </VirtualList>
  <footer class="row">
    <span class="grow truncate soft number" role="status">
      {#if taken.length > 0}About {formatPercent(expected)} of these should be right.{/if}
      {#if knockedOut.size > 0}{formatNumber(knockedOut.size)} knocked out.{/if}
    </span>
    <Button variant="primary" keys="Enter" onclick={() => ondecide(draft)}>
      {#if taken.length > 0}
        Accept for {plural(taken.length, 'page')}
      {:else}
        {knockedOut.size > 0 ? 'Reject' : 'Next tag'}
      {/if}
    </Button>
  </footer>
</div>

<style>
  .candidates {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  header,
  footer {
    flex: none;
    height: 54px;
    padding: 0 var(--space-4);
  }
  header {
    border-bottom: 1px solid var(--line);
  }
  footer {
    border-top: 1px solid var(--line);
  }
  .page {
    gap: var(--space-3);
    height: 100%;
    padding: 0 var(--space-3) 0 var(--space-4);
    border-bottom: 2px solid transparent;
  }
  .line {
    border-color: var(--accent);
  }
  .mark {
    display: flex;
    flex: none;
    width: 15px;
    color: var(--accent-text);
  }
  .title {
    font-weight: 500;
  }
  .out .mark {
    color: var(--bad);
  }
  .out .title {
    color: var(--text-faint);
    text-decoration: line-through;
  }
</style>
