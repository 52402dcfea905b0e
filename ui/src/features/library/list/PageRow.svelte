<!-- @component One page in the list. Its icon doubles as a tick box. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Clock from '@lucide/svelte/icons/clock';
  import Lock from '@lucide/svelte/icons/lock';
  import Star from '@lucide/svelte/icons/star';
  import { formatDate } from '@/lib/format';
  import type { SearchHit } from '@/wire/SearchHit';
  import Marked from './Marked.svelte';
  import SiteIcon from './SiteIcon.svelte';

  interface Props {
    hit: SearchHit;
    icon?: string;
    ticked?: boolean;
    /** Without it, the page cannot be selected. */
    ontick?: () => void;
  }

  /** More than the widest row has room for. */
  const MOST_TAGS = 30;
  let { hit, icon, ticked, ontick }: Props = $props();
</script>

<div class="page">
  {#if ontick}
    <button
      type="button"
      class={['tick', { ticked }]}
      tabindex="-1"
      aria-hidden="true"
      onmousedown={(event) => event.preventDefault()}
      ondblclick={(event) => event.stopPropagation()}
      onclick={(event) => {
        event.stopPropagation();
        ontick();
      }}
    >
      {#if ticked}<Check size={15} />{:else}<SiteIcon host={hit.host} {icon} />{/if}
    </button>
  {:else}
    <span class="tick"><SiteIcon host={hit.host} {icon} /></span>
  {/if}
  <div class="grow">
    <div class="row faint">
      <span class="title grow truncate" dir="auto" data-title><Marked spans={hit.title} /></span>
      {#if hit.private}<Lock size={13} aria-label="Private" />{/if}
      {#if hit.read_later}<Clock size={13} aria-label="Read later" />{/if}
      {#if hit.favorite}<Star size={13} class="star" aria-label="Favourite" />{/if}
      {#if hit.added}<time class="small number">{formatDate(hit.added)}</time>{/if}
    </div>
    <div class="row small faint">
      <bdi class="soft host truncate">{hit.host || hit.url.slice(0, 40)}</bdi>
      <span class="grow truncate" dir="auto"><Marked spans={hit.excerpt} /></span>
    </div>
    <div class="tags faint truncate">
      {#each hit.tags.slice(0, MOST_TAGS) as tag, at (at)}
        <span class="tag truncate"><bdi>{tag}</bdi></span>
      {:else}
        No tags
      {/each}
    </div>
  </div>
</div>

<style>
  .page {
    display: flex;
    gap: var(--space-3);
    height: 100%;
    padding: 9px var(--space-3) 0 var(--space-5);
    border-bottom: 1px solid var(--line);
  }
  .tick {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    margin-top: 3px;
    border-radius: var(--radius);
  }
  button.tick:hover {
    box-shadow: 0 0 0 2px var(--accent);
  }
  .ticked {
    background: var(--accent);
    color: var(--on-accent);
  }
  .title {
    color: var(--text);
    font-weight: 550;
  }
  .page :global(.star) {
    color: var(--warn);
    fill: currentColor;
  }
  time {
    flex: none;
  }
  .host {
    flex: none;
    max-width: 70%;
  }
  .tags {
    height: 18px;
    margin-top: 3px;
    font-size: var(--text-xs);
    line-height: 18px;
  }
  .tag {
    display: inline-block;
    max-width: 90%;
    margin-right: var(--space-1);
    vertical-align: top;
    padding: 0 6px;
    border-radius: var(--radius-sm);
    background: var(--hover);
    color: var(--text-soft);
    font-weight: 500;
  }
</style>
