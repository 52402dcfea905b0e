<!-- @component The first few of a long list, and a button for more. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Button from '@/components/Button.svelte';
  import { formatNumber } from '@/lib/format';

  interface Props {
    items: readonly T[];
    step?: number;
    item: Snippet<[T]>;
  }

  let { items, step = 6, item }: Props = $props();
  const MORE = 200;
  let extra = $state(0);
  const hidden = $derived(items.length - step - extra);
</script>

{#each items.slice(0, step + extra) as one (one)}{@render item(one)}{/each}
{#if hidden > 0}
  <div>
    <Button variant="ghost" size="small" onclick={() => (extra += MORE)}>
      {formatNumber(hidden)} more…
    </Button>
  </div>
{/if}
