<!-- @component One tag's likely pages, with a line to accept down to, and pages knocked out. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import { SvelteMap, SvelteSet } from 'svelte/reactivity';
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
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { TagCandidate } from '@/wire/TagCandidate';
  import type { TagCase } from '@/wire/TagCase';
  import type { TagProspect } from '@/wire/TagProspect';
  import type { TagVerdict } from '@/wire/TagVerdict';

  interface Props {
    prospect: TagProspect;
    candidates: TagCandidate[];
    onsettle: (verdict: TagVerdict) => unknown;
  }

  let { prospect, candidates, onsettle }: Props = $props();

  /** Loaded as their rows are drawn, so these are also the pages that have been shown. */
  const cases = new SvelteMap<number, TagCase>();
  const out = new SvelteSet<number>();
  let list = $state<VirtualList>();
  let drawn = $state.raw<[number, number]>([0, 0]);
  /** The line is kept by its page, in case a change to the library moves the others. */
  let linePage = $state<number>();
  const line = $derived(
    Math.max(
      0,
      candidates.findIndex(({ page }) => page === linePage),
    ),
  );
  const taken = $derived(candidates.slice(0, line + 1).filter(({ page }) => !out.has(page)));
  const expected = $derived(taken.reduce((sum, it) => sum + it.confidence, 0) / taken.length);

  load(async () => {
    const pages = candidates.slice(...drawn).flatMap(({ page }) => (cases.has(page) ? [] : page));
    if (pages.length === 0) return;
    const loaded = await call('review_cases', { tag: prospect.tag, pages });
    for (const one of loaded) cases.set(one.page.id, one);
  });

  onMount(() => {
    if (!isTyping(document.activeElement)) list?.focus();
  });

  function moveLine(index: number): void {
    linePage = candidates[Math.max(0, Math.min(candidates.length - 1, index))]?.page;
  }

  function knockOut(index: number): void {
    const page = candidates[index]?.page;
    if (page !== undefined && !out.delete(page)) out.add(page);
  }

  function browse(index: number): unknown {
    const url = cases.get(candidates[index]?.page ?? -1)?.page.url;
    return url && openInBrowser(url);
  }

  function settle(): unknown {
    const pages = taken.map(({ page }) => page);
    return onsettle({
      tag: prospect.tag,
      accepted: pages.filter((page) => cases.has(page)),
      unseen: pages.filter((page) => !cases.has(page)),
      rejected: [...out],
    });
  }

  useShortcuts('Review by tag', [
    { keys: 'Enter', label: 'Accept down to the line', run: settle },
    {
      keys: ['ArrowDown', 'ArrowUp'],
      label: 'Move the line; so do Page Down and End',
      run: (key) => moveLine(line + (key === 'ArrowUp' ? -1 : 1)),
    },
    { keys: ['Space', 'x'], label: 'Knock the page out, or back in', run: () => knockOut(line) },
    { keys: ['o', 'mod+o'], label: 'Open in the browser', run: () => browse(line) },
  ]);
</script>

<!-- A key that is held down must not accept tag after tag. -->
<svelte:window
  onkeydowncapture={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
/>

<div class="candidates">
  <header class="row">
    <TagChip tag={prospect.tag} isNew={prospect.new} size="large" />
    <span class="soft grow truncate">
      probably suits {formatNumber(Math.ceil(prospect.expected))} of {plural(
        candidates.length,
        'page',
      )}
    </span>
    <span class="row small faint">
      <Keys chord="ArrowDown" /> Move the line <Keys chord="Space" /> Knock out
      <Keys chord="ArrowRight" /> Next tag
    </span>
  </header>
  <VirtualList
    bind:this={list}
    label="Pages for {prospect.tag}"
    count={candidates.length}
    rowHeight={52}
    active={line}
    isSelected={(index) => index <= line && !out.has(candidates[index]?.page ?? -1)}
    onpick={moveLine}
    onopen={browse}
    onrange={(start, end) => (drawn = [start, end])}
  >
    {#snippet row(index)}
      {const { page, confidence } = $derived(candidates[index] ?? { page: -1, confidence: 0 })}
      {const known = $derived(cases.get(page))}
      {const isOut = $derived(out.has(page))}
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
        <Button
          variant="ghost"
          size="small"
          icon={X}
          label="Knock out"
          tabindex={-1}
          aria-pressed={isOut}
          onmousedown={(event) => event.preventDefault()}
          ondblclick={(event) => event.stopPropagation()}
          onclick={(event) => {
            event.stopPropagation();
            knockOut(index);
          }}
        />
      </div>
    {/snippet}
  </VirtualList>
  <footer class="row">
    <span class="grow truncate soft number" role="status">
      {#if taken.length > 0}About {formatPercent(expected)} of these should be right.{/if}
      {#if out.size > 0}{formatNumber(out.size)} knocked out.{/if}
    </span>
    <Button variant="primary" keys="Enter" onclick={settle}>
      {taken.length > 0 ? `Accept for ${plural(taken.length, 'page')}` : 'Reject'}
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
