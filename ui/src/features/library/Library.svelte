<!-- @component The Library screen: a search, the pages that it finds, and a pane to change them. -->
<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { onMount, untrack } from 'svelte';
  import Button from '@/components/Button.svelte';
  import Menu from '@/components/Menu.svelte';
  import Screen from '@/components/Screen.svelte';
  import { call } from '@/lib/api';
  import { setParams, showPage, showSearch, type Params } from '@/lib/navigation.svelte';
  import { load } from '@/lib/query.svelte';
  import { registered } from '@/lib/registry';
  import { Remembered } from '@/lib/remembered.svelte';
  import { runChord, useShortcuts } from '@/lib/shortcuts.svelte';
  import { tagQuery } from '@/lib/tags';
  import type { Sort } from '@/wire/Sort';
  import { TRASH } from './actions';
  import Pane from './detail/Pane.svelte';
  import EmptyTrash from './list/EmptyTrash.svelte';
  import ListBar from './list/ListBar.svelte';
  import PageList from './list/PageList.svelte';
  import { Results } from './list/results.svelte';
  import SaveSearch from './list/SaveSearch.svelte';
  import SearchHelp from './list/SearchHelp.svelte';
  import { Selection } from './list/selection.svelte';
  import SearchBox from './SearchBox.svelte';

  /** `like` is a page's id, and keeps the search to the pages most like it. */
  let { params }: { params: Params } = $props();

  const usualSort = new Remembered<Sort>('library-sort', 'relevance');
  const typed = $derived(params.query ?? '');
  const like = $derived(params.like);
  const sort = $derived(
    (params.sort as Sort | undefined) ?? (like ? 'relevance' : usualSort.value),
  );

  const alike = load(async () => {
    if (!like) return undefined;
    const id = Number(like);
    const page = await call('pages_summary', { id });
    return { page, ids: await call('pages_related', { id }) };
  });
  const query = $derived.by(() => {
    if (!like) return typed;
    if (alike.loading) return undefined;
    // No page has the id 0; without any id the term would be passed over.
    return `id:${[0, ...(alike.value?.ids ?? [])].join()} ${typed}`;
  });
  const search = $derived(query === undefined ? undefined : { query, sort });
  const results = new Results(() => search);
  const selection = new Selection(results);

  let box = $state<SearchBox>();
  let list = $state<PageList>();
  let dialog = $state<'help' | 'save' | 'empty-trash'>();
  const close = (): void => (dialog = undefined);
  const canSave = $derived(typed.trim() !== '' && !like && typed.trim() !== TRASH);

  $effect(() => {
    void query;
    untrack(() => selection.clear());
  });
  onMount(() => list?.focus());

  const pageActions = $derived(
    registered('pageActions').map(({ label, icon, run }) => ({
      label,
      icon,
      run: () =>
        selection.size > 0
          ? run({ query: `id:${selection.targets.join()}`, count: selection.size })
          : run({ query: query ?? '', count: results.total ?? 0 }),
    })),
  );

  function sortBy(chosen: Sort): void {
    usualSort.value = chosen;
    setParams({ sort: chosen });
  }

  useShortcuts('Library', [
    { keys: '/', label: 'Search', run: () => box?.focus() },
    { keys: 'mod+f', label: 'Search', whileTyping: true, unlisted: true, run: () => box?.focus() },
    {
      keys: 'mod+s',
      label: 'Save this search',
      whileTyping: true,
      when: () => canSave,
      run: () => (dialog = 'save'),
    },
    {
      keys: ['j', 'ArrowDown'],
      label: 'Next page',
      run: () => results.moveTo(results.cursor + 1),
    },
    {
      keys: ['k', 'ArrowUp'],
      label: 'Previous page',
      run: () => results.moveTo(results.cursor - 1),
    },
    { keys: ['x', 'Space'], label: 'Select', run: () => selection.toggle(results.cursor) },
    { keys: 'mod+a', label: 'Select the whole search', run: () => selection.selectAll() },
    { keys: 'Escape', label: 'Select nothing', run: () => selection.clear() },
  ]);
</script>

<Screen title="Library" layout="fill">
  {#snippet beside()}
    <div class="search row">
      <SearchBox
        bind:this={box}
        query={typed}
        onchange={(query) => setParams({ query })}
        onleave={() => list?.focus()}
      />
      <Button
        variant="ghost"
        icon={CircleHelp}
        label="Search tips"
        onclick={() => (dialog = 'help')}
      />
    </div>
  {/snippet}
  {#snippet actions()}
    {#if pageActions.length > 0}
      <Menu label="Do with these pages" items={pageActions} disabled={!results.total} />
    {/if}
    <Button variant="primary" icon={Plus} onclick={() => runChord('mod+n')}>Add page</Button>
  {/snippet}

  <div class="list grow">
    {#if like}
      {const page = $derived(alike.value?.page)}
      <div class="like row small">
        <span class="soft">More like</span>
        {#if page}
          <button type="button" class="truncate" onclick={() => showPage(page.id)}>
            <strong>{page.title || page.url}</strong>
          </button>
        {/if}
        <span class="grow"></span>
        <Button
          variant="ghost"
          size="small"
          icon={X}
          label="Show all pages"
          onclick={() => showSearch('')}
        />
      </div>
    {/if}
    <ListBar
      {results}
      {sort}
      onsort={sortBy}
      onnarrow={(tag) => setParams({ query: `${typed.trim()} ${tagQuery(tag)}`.trim() })}
    >
      {#if typed.trim() === TRASH && results.isFresh && results.total}
        <Button variant="danger" size="small" onclick={() => (dialog = 'empty-trash')}>
          Empty the trash
        </Button>
      {:else if canSave}
        <Button
          variant="ghost"
          size="small"
          icon={BookmarkPlus}
          label="Save this search"
          keys="mod+s"
          onclick={() => (dialog = 'save')}
        />
      {/if}
    </ListBar>
    <PageList bind:this={list} {results} {selection} offersMore={!like} />
  </div>
  <Pane {results} {selection} {pageActions} />
</Screen>

{#if dialog === 'help'}
  <SearchHelp
    onclose={close}
    ontry={(example) => {
      close();
      showSearch(example);
    }}
  />
{:else if dialog === 'save'}
  <SaveSearch query={typed} {sort} onclose={close} />
{:else if dialog === 'empty-trash'}
  <EmptyTrash count={results.total ?? 0} onclose={close} />
{/if}

<style>
  .search {
    flex: 1;
    gap: 2px;
    max-width: 560px;
    margin-left: var(--space-2);
  }
  .list {
    display: flex;
    flex-direction: column;
  }
  .like {
    flex: none;
    gap: var(--space-1);
    height: 36px;
    padding: 0 var(--space-3) 0 var(--space-5);
    background: var(--accent-soft);
    white-space: nowrap;
  }
</style>
