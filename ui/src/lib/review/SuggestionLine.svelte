<!-- @component One line of a review card: a key, a tick, the tag, its reasons and its confidence. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Confidence from '@/components/Confidence.svelte';
  import Keys from '@/components/Keys.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import type { Suggestion } from '@/wire/Suggestion';
  import type { Line } from './checklist.svelte';

  interface Props {
    id: string;
    suggestion: Suggestion;
    /** A completion has none. */
    mark?: Line['mark'];
    chord?: string;
    active: boolean;
    onpick: () => void;
    /** Buttons for the mouse, shown while it is over the line. */
    children?: Snippet;
  }

  let { id, suggestion, mark, chord, active, onpick, children }: Props = $props();
  const reasons = $derived(suggestion.reasons.join(' · '));
</script>

<!-- The card handles the keys for all of its lines. -->
<!-- svelte-ignore a11y_click_events_have_key_events -->
<li
  {id}
  class={['row', mark, { active }]}
  role="option"
  aria-selected={mark ? mark === 'ticked' : active}
  data-mark={mark}
  onclick={onpick}
>
  <span class="key faint" aria-hidden="true">
    {#if chord}<Keys {chord} />{/if}
  </span>
  {#if mark}
    <span class="box">
      {#if mark === 'ticked'}<Check size={12} />{:else if mark === 'rejected'}<X size={12} />{/if}
    </span>
  {/if}
  <span class="tag">
    <TagChip tag={suggestion.tag} isNew={suggestion.new} muted={mark !== 'ticked'} size="large" />
  </span>
  <span class="reasons grow small" title={reasons}>
    {mark === 'rejected' ? 'Rejected: it will not be suggested for this page again' : reasons}
  </span>
  {#if children}<span class="tools row">{@render children()}</span>{/if}
  {#if suggestion.confidence !== null}<Confidence value={suggestion.confidence} />{/if}
</li>

<style>
  li {
    position: relative;
    gap: 10px;
    height: 38px;
    padding: 0 var(--space-3) 0 var(--space-2);
    border-radius: var(--radius);
    cursor: default;
    user-select: none;
  }
  li:hover,
  .active {
    background: var(--hover);
  }
  .key {
    display: flex;
    flex: none;
    width: 18px;
  }
  .box {
    display: grid;
    flex: none;
    place-items: center;
    width: 17px;
    height: 17px;
    border: 1.5px solid var(--line-strong);
    border-radius: var(--radius-sm);
  }
  .box :global(svg.lucide) {
    stroke-width: 3;
  }
  .ticked .box {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .rejected .box {
    border-color: transparent;
    background: var(--bad-soft);
    color: var(--bad);
  }
  .tag {
    display: flex;
    flex: none;
    min-width: 22%;
    max-width: 40%;
  }
  .rejected .tag :global(bdi) {
    text-decoration: line-through;
  }
  .reasons {
    display: -webkit-box;
    overflow: hidden;
    color: var(--text-faint);
    line-height: 1.3;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .ticked .reasons {
    color: var(--text-soft);
  }
  .tools {
    flex: none;
    gap: 0;
    visibility: hidden;
  }
  li:hover .tools {
    visibility: visible;
  }
</style>
