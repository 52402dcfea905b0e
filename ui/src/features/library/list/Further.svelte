<!-- @component Under a short list: the search as it was probably meant, and pages near in meaning. -->
<script lang="ts">
  import { call } from '@/lib/api';
  import { setParams, showPage } from '@/lib/navigation.svelte';
  import { live } from '@/lib/query.svelte';
  import { settled } from '@/lib/settled.svelte';
  import PageRow from './PageRow.svelte';

  let { query }: { query: string } = $props();

  const resting = settled(() => query);
  const mended = live(async () => {
    const query = resting.value;
    return { query, better: await call('search_correction', { query }) };
  });
  const alike = live(async () => {
    const query = resting.value;
    return { query, hits: await call('search_near', { query }) };
  });
  const better = $derived(mended.value?.query === query ? mended.value.better : null);
  const near = $derived(alike.value?.query === query ? alike.value.hits : []);
</script>

{#if better}
  <p class="soft">
    Did you mean
    <button type="button" onclick={() => setParams({ query: better })}><bdi>{better}</bdi></button>?
  </p>
{/if}
{#if near.length > 0}
  <section aria-label="Near in meaning">
    <h3 class="small faint">Near in meaning, and no part of the search</h3>
    {#each near as hit (hit.id)}
      <button type="button" onclick={() => showPage(hit.id)}><PageRow {hit} /></button>
    {/each}
  </section>
{/if}

<style>
  section {
    flex: 1;
    min-height: 190px;
    overflow: hidden auto;
    background: var(--sunken);
  }
  h3 {
    padding: var(--space-3) var(--space-5) var(--space-1);
    font-weight: 500;
  }
  section button {
    display: block;
    width: 100%;
    height: 78px;
    outline-offset: -2px;
  }
  section button:hover {
    background: var(--hover);
  }
  p {
    padding: var(--space-3) var(--space-5);
    text-align: center;
  }
  p button {
    color: var(--accent-text);
    font-weight: 600;
  }
  p button:hover {
    text-decoration: underline;
  }
</style>
