<!-- @component Every folder, to rename, merge or delete. -->
<script lang="ts">
  import Folder from '@lucide/svelte/icons/folder';
  import Merge from '@lucide/svelte/icons/merge';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import Field from '@/components/Field.svelte';
  import VirtualList from '@/components/VirtualList.svelte';
  import FolderDialog from '@/features/library/FolderDialog.svelte';
  import { call } from '@/lib/api';
  import { formatFolder, formatNumber, plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { showSearch } from '@/lib/navigation.svelte';
  import { live } from '@/lib/query.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import Pane from './Pane.svelte';

  const found = live(() => call('search_folders'));
  const folders = $derived(found.value ?? []);
  let list = $state<VirtualList>();
  let picked = $state(0);
  let dialog = $state<'rename' | 'merge'>();
  let newName = $state('');
  const cursor = $derived(Math.max(0, Math.min(picked, folders.length - 1)));
  const path = $derived(folders[cursor]?.path ?? []);
  const name = $derived(path.at(-1) ?? '');

  $effect(() => list?.focus());

  function startRenaming(): void {
    [dialog, newName] = ['rename', name];
  }

  function moveTo(to: string[]): unknown {
    const [from, old] = [path, name];
    dialog = undefined;
    if (to.length === 0) return;
    return change(
      () => call('folders_rename', { from, to }),
      ({ merged }) =>
        `${merged ? 'Merged' : 'Renamed'} “${old}” ${merged ? 'into' : 'to'} “${formatFolder(to)}”`,
    );
  }

  function remove(): unknown {
    const old = name;
    return change(
      () => call('folders_delete', { path }),
      ({ pages }) => `Deleted “${old}”, and moved its ${plural(pages, 'page')} up a level`,
    );
  }

  const open = (): unknown => showSearch(folders[cursor]?.query ?? '');
  const when = (): boolean => folders.length > 0;

  useShortcuts('Folders', [
    { keys: 'Enter', label: 'Show its pages', when, run: open },
    { keys: ['r', 'F2'], label: 'Rename', when, run: startRenaming },
    { keys: 'm', label: 'Merge into another', when, run: () => (dialog = 'merge') },
    { keys: 'Delete', label: 'Delete it, and keep its pages', when, run: remove },
  ]);
</script>

{#if found.error}
  <ErrorState error={found.error} onretry={found.reload} />
{:else if folders.length > 0}
  <Pane>
    <VirtualList
      bind:this={list}
      label="All folders"
      count={folders.length}
      rowHeight={32}
      active={cursor}
      onpick={(index) => (picked = index)}
      onopen={open}
    >
      {#snippet row(index)}
        {const { path, pages } = $derived(folders[index] ?? { path: [], pages: 0 })}
        <div
          class="folder row"
          style:--depth={Math.min(path.length - 1, 12)}
          data-folder={path.join('/')}
        >
          <span class="row faint"><Folder size={15} /></span>
          <bdi class="truncate">{path.at(-1)}</bdi>
          <span class="small faint number">{formatNumber(pages)}</span>
        </div>
      {/snippet}
    </VirtualList>
    {#snippet bar()}
      <span class="grow soft truncate">{formatFolder(path)}</span>
      <Button icon={Pencil} keys="r" onclick={startRenaming}>Rename</Button>
      <Button icon={Merge} keys="m" onclick={() => (dialog = 'merge')}>Merge</Button>
      <Button icon={Trash} keys="Delete" onclick={remove}>Delete, keeping its pages</Button>
    {/snippet}
  </Pane>
{:else if found.value}
  <EmptyState
    icon={Folder}
    title="No folders"
    message="A browser’s folders come with its bookmarks. To start one, file a page under Unfiled."
  />
{/if}

{#if dialog === 'merge'}
  <FolderDialog title="Merge “{name}” into" onpick={moveTo} onclose={() => (dialog = undefined)} />
{:else if dialog === 'rename'}
  <Dialog
    title="Rename “{name}”"
    size="small"
    onclose={() => (dialog = undefined)}
    onsubmit={() => moveTo([...path.slice(0, -1), newName.trim()])}
  >
    <Field label="New name" hint="The name of a folder beside it merges the two.">
      <input bind:value={newName} required onfocus={(event) => event.currentTarget.select()} />
    </Field>
    {#snippet footer()}
      <Button onclick={() => (dialog = undefined)}>Cancel</Button>
      <Button type="submit" variant="primary">Rename</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .folder {
    height: 100%;
    padding: 0 var(--space-4) 0 calc(var(--space-4) + var(--depth) * var(--space-5));
  }
</style>
