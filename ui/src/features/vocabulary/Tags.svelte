<!-- @component The Tags screen: all tags, proposed merges, and rules. -->
<script lang="ts">
  import Tabs from '@/components/Tabs.svelte';
  import { setParams, type Params } from '@/lib/navigation.svelte';
  import Browse from './Browse.svelte';
  import Rules from './Rules.svelte';
  import Tidy from './Tidy.svelte';

  const TABS = [
    { value: 'all', label: 'All tags' },
    { value: 'tidy', label: 'Tidy up' },
    { value: 'rules', label: 'Rules' },
  ];

  let { params }: { params: Params } = $props();
  const tab = $derived(params.tab ?? 'all');
</script>

{#snippet beside()}
  <Tabs label="Tags" tabs={TABS} value={tab} onchange={(tab) => setParams({ tab })} />
{/snippet}

{#if tab === 'tidy'}
  <Tidy {beside} />
{:else if tab === 'rules'}
  <Rules {beside} />
{:else}
  <Browse {beside} initial={params.tag} />
{/if}
