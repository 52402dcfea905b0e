<!-- @component The sidebar's ways into the library: views, saved searches, folders and tags. -->
<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Clock from '@lucide/svelte/icons/clock';
  import Folder from '@lucide/svelte/icons/folder';
  import Hash from '@lucide/svelte/icons/hash';
  import Inbox from '@lucide/svelte/icons/inbox';
  import Star from '@lucide/svelte/icons/star';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import Button from '@/components/Button.svelte';
  import SidebarItem from '@/components/SidebarItem.svelte';
  import { call } from '@/lib/api';
  import type { Icon } from '@/lib/feature';
  import { change } from '@/lib/history';
  import { HOME, navigate, place } from '@/lib/navigation.svelte';
  import { liveAtLeisure } from '@/lib/query.svelte';
  import { Remembered } from '@/lib/remembered.svelte';
  import { tagQuery } from '@/lib/tags';
  import { TRASH } from '../actions';
  import Shelf from './Shelf.svelte';

  const VIEWS = [
    { label: 'Untagged', icon: Inbox, query: 'is:untagged', total: 'untagged' },
    { label: 'Read later', icon: Clock, query: 'is:unread', total: 'unread' },
    { label: 'Favourites', icon: Star, query: 'is:favourite', total: 'favorite' },
    { label: 'Trash', icon: Trash, query: TRASH, total: 'trashed' },
  ] as const;

  const shelves = liveAtLeisure(() => call('search_shelves'));
  const shown = $derived(place().screen === HOME ? place().params.query?.trim() : undefined);
  const views = $derived(
    VIEWS.map((view) => ({ ...view, count: shelves.value?.totals[view.total] })).filter(
      ({ count, query }) => count || query === shown,
    ),
  );

  /** The searches for the folders that are unfolded. */
  const unfolded = new Remembered<string[]>('unfolded-folders', []);
  const folders = $derived.by(() => {
    const all = shelves.value?.folders ?? [];
    let deepest = 1;
    return all.flatMap((folder, at) => {
      const depth = folder.path.length;
      if (depth > deepest) return [];
      const isOpen = unfolded.value.includes(folder.query);
      deepest = isOpen ? depth + 1 : depth;
      return { ...folder, isOpen, isParent: (all[at + 1]?.path.length ?? 0) > depth };
    });
  });

  function fold(query: string, isOpen: boolean): void {
    const others = unfolded.value.filter((other) => other !== query);
    unfolded.value = isOpen ? others : [...others, query];
  }

  function forget(name: string): unknown {
    return change(() => call('search_delete', { name }), `Deleted the search “${name}”`);
  }
</script>

{#snippet link(label: string, icon: Icon, query: string, count?: number, sort?: string)}
  <SidebarItem
    {label}
    {icon}
    {count}
    quiet
    current={query === shown}
    onclick={() => navigate(HOME, { query, sort })}
  />
{/snippet}

<Shelf title="Views" items={views} first={VIEWS.length}>
  {#snippet line({ label, icon, query, count })}{@render link(label, icon, query, count)}{/snippet}
</Shelf>

<Shelf title="Saved searches" items={shelves.value?.searches ?? []} first={12}>
  {#snippet line({ name, query, sort })}
    <div class="line">
      {@render link(name, Bookmark, query, undefined, sort)}
      <span class="over end">
        <Button
          variant="ghost"
          size="small"
          icon={X}
          label="Delete the search {name}"
          onclick={() => forget(name)}
        />
      </span>
    </div>
  {/snippet}
</Shelf>

<Shelf title="Folders" items={folders} first={unfolded.value.length > 0 ? 40 : 10}>
  {#snippet line({ path, pages, query, isOpen, isParent })}
    {const name = $derived(path.at(-1) ?? '')}
    {const Chevron = $derived(isOpen ? ChevronDown : ChevronRight)}
    <div
      class={['line', { parent: isParent }]}
      style:margin-left="{Math.min(path.length - 1, 6) * 12}px"
    >
      {@render link(name, Folder, query, pages)}
      {#if isParent}
        <span class="over">
          <Button
            variant="ghost"
            size="small"
            icon={Chevron}
            label="Folders in {name}"
            aria-expanded={isOpen}
            onclick={() => fold(query, isOpen)}
          />
        </span>
      {/if}
    </div>
  {/snippet}
</Shelf>

<Shelf title="Tags" items={shelves.value?.tags ?? []} first={20}>
  {#snippet line({ name, pages })}{@render link(name, Hash, tagQuery(name), pages)}{/snippet}
</Shelf>

<style>
  .line {
    position: relative;
    display: flex;
    align-items: center;
  }
  .over {
    position: absolute;
    left: 4px;
    display: flex;
  }
  .end {
    inset-inline: auto 2px;
  }
  .line:not(:hover, :focus-within) .end {
    opacity: 0;
  }
  /* The chevron stands where the folder's icon would. */
  .parent > :global(button > svg) {
    visibility: hidden;
  }
</style>
