<!-- @component A part of the sidebar that folds away, and shows a long list a portion at a time. -->
<script lang="ts" generics="T">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack, type Snippet } from 'svelte';
  import { formatNumber } from '@/lib/format';
  import { Remembered } from '@/lib/remembered.svelte';

  interface Props {
    title: string;
    items: T[];
    /** How many show at first. */
    first: number;
    line: Snippet<[item: T]>;
  }

  let { title, items, first, line }: Props = $props();

  const PORTION = 100;
  const isOpen = new Remembered(`shelf-${untrack(() => title)}`, true);
  let extra = $state(0);
  const hidden = $derived(items.length - first - extra);
</script>

{#if items.length > 0}
  <section aria-label={title}>
    <button
      type="button"
      class="heading row small faint"
      aria-expanded={isOpen.value}
      onclick={() => ([isOpen.value, extra] = [!isOpen.value, 0])}
    >
      {title}<ChevronRight size={12} />
    </button>
    {#if isOpen.value}
      {#each items.slice(0, first + extra) as item, at (at)}{@render line(item)}{/each}
      {#if hidden > 0}
        <button type="button" class="more small faint" onclick={() => (extra += PORTION)}>
          {formatNumber(hidden)} more…
        </button>
      {/if}
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 1px;
    margin-top: 10px;
  }
  button {
    height: 24px;
    padding: 0 var(--space-2);
    border-radius: var(--radius-sm);
    outline-offset: -2px;
  }
  button:hover {
    color: var(--text);
  }
  .heading {
    gap: 2px;
    font-weight: 500;
  }
  [aria-expanded='true'] :global(svg) {
    rotate: 90deg;
  }
  .more {
    padding-left: 33px;
  }
</style>
