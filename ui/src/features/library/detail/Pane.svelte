<!-- @component Beside the list: the current page or the selection, and the keys that act on it. -->
<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import Clock from '@lucide/svelte/icons/clock';
  import Copy from '@lucide/svelte/icons/copy';
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import ScanSearch from '@lucide/svelte/icons/scan-search';
  import Star from '@lucide/svelte/icons/star';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Button from '@/components/Button.svelte';
  import type { MenuItem } from '@/components/Menu.svelte';
  import { copyText, openInBrowser } from '@/lib/desktop';
  import type { Icon } from '@/lib/feature';
  import { plural } from '@/lib/format';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { SearchHit } from '@/wire/SearchHit';
  import { edit, move, restore, showAlike, trash } from '../actions';
  import FolderDialog from '../FolderDialog.svelte';
  import type { Results } from '../list/results.svelte';
  import type { Selection } from '../list/selection.svelte';
  import ManyPages from './ManyPages.svelte';
  import OnePage from './OnePage.svelte';

  interface Props {
    results: Results;
    selection: Selection;
    pageActions: MenuItem[];
  }

  let { results, selection, pageActions }: Props = $props();

  let content = $state<{ focusTags: () => void }>();
  let moving = $state.raw<number[]>();
  const page = $derived(selection.size === 0 ? results.current : undefined);
  const inTrash = $derived(results.current?.trashed ?? false);
  const canChange = (): boolean => !inTrash && (selection.size > 0 || page !== undefined);

  interface Tool {
    keys: string[];
    label: string;
    icon: Icon;
    run: (page: SearchHit) => unknown;
    isOn?: (page: SearchHit) => boolean;
  }

  const TOOLS: Tool[] = [
    {
      keys: ['s'],
      label: 'Favourite',
      icon: Star,
      run: ({ id, favorite }) => edit([id], { favorite: !favorite }),
      isOn: ({ favorite }) => favorite,
    },
    {
      keys: ['u'],
      label: 'Read later',
      icon: Clock,
      run: ({ id, read_later }) => edit([id], { read_later: !read_later }),
      isOn: ({ read_later }) => read_later,
    },
    { keys: ['l'], label: 'More like this', icon: ScanSearch, run: ({ id }) => showAlike(id) },
    { keys: ['c'], label: 'Copy the address', icon: Copy, run: ({ url }) => copyText(url) },
  ];

  async function takeAway(action: typeof trash): Promise<void> {
    const ids = selection.targets;
    selection.clear();
    await action(ids);
  }

  const open = (): unknown => page && openInBrowser(page.url);
  const startMove = (): unknown => (moving = selection.targets);

  useShortcuts('This page', [
    { keys: ['Enter', 'o'], label: 'Open in the browser', run: open },
    { keys: 't', label: 'Add a tag', when: canChange, run: () => content?.focusTags() },
    { keys: 'm', label: 'Move to a folder', when: canChange, run: startMove },
    ...TOOLS.map(({ keys, label, run }) => ({
      keys,
      label,
      when: canChange,
      run: () => page && run(page),
    })),
    {
      keys: ['Delete', 'Backspace'],
      label: 'Move to the trash',
      when: canChange,
      run: () => takeAway(trash),
    },
    {
      keys: 'r',
      label: 'Restore from the trash',
      when: () => inTrash,
      run: () => takeAway(restore),
    },
  ]);
</script>

<aside
  aria-label="Details"
  onfocusin={() => selection.size === 0 && results.hold()}
  onpointerdown={() => selection.size === 0 && results.hold()}
>
  {#if page || selection.size > 0}
    <div class="tools row">
      {#if page}
        <Button size="small" icon={ExternalLink} onclick={open}>Open</Button>
      {:else}
        <strong class="number">{plural(selection.size, 'page')} selected</strong>
      {/if}
      <span class="grow"></span>
      {#if inTrash}
        <Button size="small" icon={ArchiveRestore} onclick={() => takeAway(restore)}>
          Restore
        </Button>
      {:else}
        {#if page}
          {#each TOOLS as { keys, label, icon, run, isOn } (label)}
            <Button
              variant="ghost"
              {icon}
              {label}
              keys={keys[0]}
              aria-pressed={isOn?.(page)}
              onclick={() => run(page)}
            />
          {/each}
        {/if}
        <Button
          variant="ghost"
          icon={FolderInput}
          label="Move to a folder"
          keys="m"
          onclick={startMove}
        />
        <Button
          variant="ghost"
          icon={Trash}
          label="Move to the trash"
          keys="Delete"
          onclick={() => takeAway(trash)}
        />
      {/if}
    </div>
    <div class="content stack">
      {#if page}
        <OnePage
          bind:this={content}
          id={page.id}
          onedit={() => results.hold()}
          onmove={startMove}
        />
      {:else}
        <ManyPages
          bind:this={content}
          {selection}
          total={results.total ?? 0}
          {inTrash}
          {pageActions}
        />
      {/if}
    </div>
  {/if}
</aside>

{#if moving}
  {const ids = $derived(moving)}
  <FolderDialog
    title="Move {plural(ids.length, 'page')}"
    onpick={(path) => move(ids, path)}
    onclose={() => (moving = undefined)}
  />
{/if}

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(320px, 29vw, 480px);
    border-left: 1px solid var(--line);
    background: var(--sunken);
  }
  .tools {
    flex: none;
    gap: 2px;
    height: 40px;
    padding: 0 10px 0 20px;
    border-bottom: 1px solid var(--line);
  }
  .content {
    flex: 1;
    gap: 20px;
    padding: var(--space-4) 20px var(--space-6);
    overflow: hidden auto;
    contain: strict;
  }
  .content > :global(*) {
    flex: none;
  }
</style>
