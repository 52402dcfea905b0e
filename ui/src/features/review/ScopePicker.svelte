<!-- @component Chooses the pages to review, and writes the choice to the screen's parameters. -->
<script lang="ts">
  import SearchField from '@/components/SearchField.svelte';
  import Select from '@/components/Select.svelte';
  import { call } from '@/lib/api';
  import { setParams } from '@/lib/navigation.svelte';
  import { load } from '@/lib/query.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { ReviewScope } from '@/wire/ReviewScope';

  let { scope, choosesTagged }: { scope: ReviewScope; choosesTagged: boolean } = $props();

  const KINDS = [
    { value: false, label: 'Waiting for review' },
    { value: true, label: 'All pages' },
  ];
  let field = $state<SearchField>();
  let draft = $derived(scope.query);
  const folders = load(() => call('search_folders'));
  const places = $derived([
    { value: '', label: 'In any folder' },
    ...(folders.value ?? []).map(({ path, query }) => ({ value: query, label: path.join(' / ') })),
  ]);

  function type(text: string): void {
    draft = text;
    if (!text) setParams({ query: undefined });
  }

  function handleKey(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.currentTarget.blur();
    setParams({ query: draft.trim() });
  }

  useShortcuts('Review', [
    { keys: 'mod+f', label: 'Narrow by a search', run: () => field?.focus() },
  ]);
</script>

{#if choosesTagged}
  <Select
    label="Pages to review"
    options={KINDS}
    value={scope.tagged}
    onchange={(tagged) => setParams({ tagged: tagged ? 'yes' : undefined })}
  />
{/if}
{#if places.length > 1}
  <div class="folders row">
    <Select
      label="Folder"
      options={places}
      value={places.find(({ value }) => value === scope.query)?.value ?? ''}
      onchange={(query) => setParams({ query })}
    />
  </div>
{/if}
<div class="grow">
  <SearchField
    bind:this={field}
    bind:value={() => draft, type}
    label="Narrow by a search"
    placeholder="Narrow by a search, then press Enter"
    keys="mod+f"
    onkeydown={handleKey}
  />
</div>

<style>
  .folders {
    max-width: 180px;
  }
</style>
