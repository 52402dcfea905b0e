<!-- @component One kind of finding of the audit: how many there are, and the first few. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Section from '@/components/Section.svelte';
  import { formatNumber } from '@/lib/format';
  import Few from './Few.svelte';

  interface Props {
    title: string;
    description?: string;
    items: readonly T[];
    item: Snippet<[T]>;
  }

  let { title, description, items, item }: Props = $props();
</script>

<Section {title} {description}>
  {#snippet actions()}
    <span class={['count small number', { none: items.length === 0 }]}>
      {items.length === 0 ? 'None' : formatNumber(items.length)}
    </span>
  {/snippet}
  {#if items.length > 0}
    <div class="items card stack"><Few {items} {item} /></div>
  {/if}
</Section>

<style>
  .count {
    padding: 1px var(--space-2);
    border-radius: var(--radius-lg);
    background: var(--warn-soft);
    color: var(--warn);
    font-weight: 600;
  }
  .none {
    background: var(--good-soft);
    color: var(--good);
  }
  .items {
    gap: 6px;
    padding: var(--space-3) var(--space-4);
  }
</style>
