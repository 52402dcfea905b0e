<!-- @component In the detail pane: the bookmarks that are linked with the page, and those like it. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import EqualApproximately from '@lucide/svelte/icons/equal-approximately';
  import Button from '@/components/Button.svelte';
  import Section from '@/components/Section.svelte';
  import { call } from '@/lib/api';
  import type { DetailProps } from '@/lib/feature';
  import { formatNumber } from '@/lib/format';
  import { showPage, showSearch } from '@/lib/navigation.svelte';
  import { live } from '@/lib/query.svelte';
  import type { Relative } from '@/wire/Relative';
  import Graph from './Graph.svelte';

  let { pageId }: DetailProps = $props();

  const TIES = {
    mutual: { icon: ArrowLeftRight, label: 'Linked both ways' },
    outgoing: { icon: ArrowRight, label: 'This page links to it' },
    incoming: { icon: ArrowLeft, label: 'It links to this page' },
    similar: { icon: EqualApproximately, label: 'Similar' },
  };
  const query = live(() => call('fetch_neighbourhood', { pageId }));
  const around = $derived(query.error ? undefined : query.value);
  const linked = $derived(around?.relatives.filter(({ tie }) => tie !== 'similar') ?? []);
  const similar = $derived(around?.relatives.filter(({ tie }) => tie === 'similar') ?? []);
  /** The page under the pointer or the focus, in the graph or the lists. */
  let marked = $state<number>();
</script>

{#snippet list(relatives: Relative[])}
  <ul>
    {#each relatives as { id, url, title, tie } (id)}
      {const Icon = $derived(TIES[tie].icon)}
      <li>
        <button
          type="button"
          class={['row', { marked: id === marked }]}
          title="{TIES[tie].label}: {url}"
          onclick={() => showPage(id)}
          onpointerenter={() => (marked = id)}
          onpointerleave={() => (marked = undefined)}
          onfocus={() => (marked = id)}
          onblur={() => (marked = undefined)}
        >
          <span class="row faint icon"><Icon size={13} /></span>
          <bdi class="truncate">{title || url}</bdi>
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

{#if around && linked.length > 0}
  <Section title="Linked pages" compact>
    {#snippet actions()}
      {#if around.linked.length > linked.length}
        <Button
          variant="ghost"
          size="small"
          onclick={() => showSearch(`id:${around.linked.join()}`)}
        >
          Show all {formatNumber(around.linked.length)}
        </Button>
      {/if}
    {/snippet}
    <Graph relatives={around.relatives} links={around.links} bind:marked />
    {@render list(linked)}
  </Section>
{/if}
{#if similar.length > 0}
  <Section title="Related pages" compact>{@render list(similar)}</Section>
{/if}

<style>
  ul {
    margin: 0 -6px;
  }
  button {
    width: 100%;
    height: 26px;
    padding: 0 6px;
    border-radius: var(--radius-sm);
  }
  .marked {
    background: var(--hover);
  }
  .icon {
    flex: none;
  }
</style>
