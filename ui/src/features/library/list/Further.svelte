<!-- @component Under a short list: the search as it was probably meant. -->
<script lang="ts">
  import { call } from '@/lib/api';
  import { setParams } from '@/lib/navigation.svelte';
  import { live } from '@/lib/query.svelte';
  import { settled } from '@/lib/settled.svelte';

  let { query }: { query: string } = $props();

  const resting = settled(() => query);
  const mended = live(async () => {
    const query = resting.value;
    return { query, better: await call('search_correction', { query }) };
  });
  const better = $derived(mended.value?.query === query ? mended.value.better : null);
</script>

{#if better}
  <p class="soft">
    Did you mean
    <button type="button" onclick={() => setParams({ query: better })}><bdi>{better}</bdi></button>?
  </p>
{/if}

<style>
  p {
    padding: var(--space-3) var(--space-5);
  }
  p button {
    color: var(--accent-text);
    font-weight: 600;
  }
  p button:hover {
    text-decoration: underline;
  }
</style>
