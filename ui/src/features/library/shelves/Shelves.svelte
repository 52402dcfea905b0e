<!-- @component The sidebar's ways into the library: views, saved searches, folders and tags. -->
<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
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
  import { tagQuery } from '@/lib/tags';
  import { TRASH } from '../actions';
  import Shelf from './Shelf.svelte';
  import TreeShelf from './TreeShelf.svelte';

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

  const folders = $derived(
    (shelves.value?.folders ?? []).map((folder) => ({
      ...folder,
      label: folder.path.at(-1) ?? '',
      depth: folder.path.length - 1,
    })),
  );
  const tags = $derived(
    (shelves.value?.tags ?? []).map((tag) => ({ ...tag, query: tagQuery(tag.name) })),
  );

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
      <span class="end">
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

<TreeShelf title="Folders" nodes={folders} first={10}>
  {#snippet line({ label, query, pages })}{@render link(label, Folder, query, pages)}{/snippet}
</TreeShelf>

<TreeShelf title="Tags" nodes={tags} first={20}>
  {#snippet line({ label, query, pages })}{@render link(label, Hash, query, pages)}{/snippet}
</TreeShelf>

<style>
  .line {
    position: relative;
    display: flex;
    align-items: center;
  }
  .end {
    position: absolute;
    right: 2px;
    display: flex;
  }
  .line:not(:hover, :focus-within) .end {
    opacity: 0;
  }
</style>
