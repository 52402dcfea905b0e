<!-- @component The Duplicates screen: pages that are probably saved twice, side by side. -->
<script lang="ts">
  import CopyCheck from '@lucide/svelte/icons/copy-check';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import Screen from '@/components/Screen.svelte';
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { live } from '@/lib/query.svelte';
  import DuplicateGroup from './DuplicateGroup.svelte';
  import IgnoredParameters from './IgnoredParameters.svelte';

  const found = live(() => call('duplicates_find'));
  const total = $derived(found.value?.total);
  const groups = $derived(found.value?.groups ?? []);
  let showsParameters = $state(false);

  function mergeAll(): unknown {
    return change(
      () => call('duplicates_merge_all'),
      (merged) => `Merged ${plural(merged, 'duplicate')}`,
    );
  }
</script>

<Screen title="Duplicates" subtitle={total ? plural(total, 'group') : undefined}>
  {#snippet actions()}
    <Button onclick={() => (showsParameters = true)}>Parameters to ignore…</Button>
    {#if total}<Button variant="primary" onclick={mergeAll}>Merge all</Button>{/if}
  {/snippet}
  {#if found.error}
    <ErrorState error={found.error} onretry={found.reload} />
  {:else if total === 0}
    <EmptyState
      icon={CopyCheck}
      tone="good"
      title="No likely duplicates"
      message="Pages show here when their addresses nearly match, or one redirects to another."
    />
  {:else if total}
    <p class="soft">
      The page that you keep gains the others’ tags, notes and folders. Importing their addresses
      again adds no copy.
    </p>
    {#each groups as group (group.pages.map(({ id }) => id).join())}<DuplicateGroup
        {group}
      />{/each}
    {#if total > groups.length}
      <p class="faint">{plural(total - groups.length, 'more group')} will follow these.</p>
    {/if}
  {/if}
</Screen>

{#if showsParameters}<IgnoredParameters onclose={() => (showsParameters = false)} />{/if}
