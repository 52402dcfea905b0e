<!-- @component The Folders screen. Its parameter is `tab`. -->
<script lang="ts">
  import Screen from '@/components/Screen.svelte';
  import Tabs from '@/components/Tabs.svelte';
  import { call } from '@/lib/api';
  import { setParams, type Params } from '@/lib/navigation.svelte';
  import { live } from '@/lib/query.svelte';
  import AsTags from './AsTags.svelte';
  import Tree from './Tree.svelte';
  import Unfiled from './Unfiled.svelte';

  let { params }: { params: Params } = $props();

  const unfiled = live(() => call('folders_unfiled'));
  const tab = $derived(params.tab ?? 'all');
  const tabs = $derived([
    { value: 'all', label: 'All folders' },
    { value: 'unfiled', label: 'Unfiled', count: unfiled.value?.length || undefined },
    { value: 'tags', label: 'As tags' },
  ]);
</script>

<Screen title="Folders" layout="fill">
  {#snippet beside()}
    <Tabs label="Folders" {tabs} value={tab} onchange={(tab) => setParams({ tab })} />
  {/snippet}
  {#if tab === 'tags'}
    <AsTags />
  {:else if tab !== 'unfiled'}
    <Tree />
  {:else if unfiled.value}
    <Unfiled ids={unfiled.value} />
  {/if}
</Screen>
