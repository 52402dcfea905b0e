<!-- @component Every tag, to filter, select and change. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Merge from '@lucide/svelte/icons/merge';
  import SearchX from '@lucide/svelte/icons/search-x';
  import Sprout from '@lucide/svelte/icons/sprout';
  import TagsIcon from '@lucide/svelte/icons/tags';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack, type Snippet } from 'svelte';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import Screen from '@/components/Screen.svelte';
  import SearchField from '@/components/SearchField.svelte';
  import Section from '@/components/Section.svelte';
  import Select from '@/components/Select.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import VirtualList from '@/components/VirtualList.svelte';
  import { formatNumber, plural } from '@/lib/format';
  import { navigate, setParams, showSearch } from '@/lib/navigation.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import { tagQuery } from '@/lib/tags';
  import { deleteTags, toggleSuggested } from './changes';
  import MergeDialog from './MergeDialog.svelte';
  import Panes from './Panes.svelte';
  import TagDetail from './TagDetail.svelte';
  import { ORDERS, TagList, VIEWS } from './tagList.svelte';

  const MOST_CHIPS = 60;

  let { beside, initial }: { beside: Snippet; initial: string | undefined } = $props();
  const tags = new TagList(untrack(() => initial));
  let field = $state<SearchField>();
  let rows = $state<VirtualList>();
  let merging = $state<string[]>();

  // Going back from a search returns to the same tag.
  $effect(() => {
    const tag = tags.current?.name;
    if (tag) untrack(() => setParams({ tag }));
  });

  const canChange = (): boolean => tags.targets.length > 0;
  const startMerge = (): unknown => (merging = tags.targets);
  const remove = (): unknown => deleteTags(tags.targets);
  const showPages = (): unknown => tags.current && showSearch(tagQuery(tags.current.name));

  useShortcuts('Tags', [
    { keys: '/', label: 'Filter the tags', run: () => field?.focus() },
    { keys: ['j', 'ArrowDown'], label: 'Next tag', run: () => tags.moveTo(tags.index + 1) },
    { keys: ['k', 'ArrowUp'], label: 'Previous tag', run: () => tags.moveTo(tags.index - 1) },
    { keys: ['x', 'Space'], label: 'Select', run: () => tags.toggle(tags.index) },
    { keys: 'Escape', label: 'Select none', run: () => tags.selectNone() },
    { keys: 'Enter', label: 'Show its pages', run: showPages },
    { keys: ['r', 'm', 'F2'], label: 'Rename or merge', when: canChange, run: startMerge },
    { keys: 'Delete', label: 'Delete', when: canChange, run: remove },
    {
      keys: 'n',
      label: 'Never suggest, or allow',
      run: () => tags.current && toggleSuggested(tags.current),
    },
  ]);

  function pick(index: number, event: MouseEvent | KeyboardEvent): void {
    if (event.shiftKey) tags.extendTo(index);
    else if (event.ctrlKey || event.metaKey) tags.toggleWithCurrent(index);
    else if (event instanceof MouseEvent) tags.selectNone();
    tags.moveTo(index);
  }

  function leaveField(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    rows?.focus();
  }
</script>

{#snippet toolbar()}
  <div class="filter">
    <SearchField
      bind:this={field}
      bind:value={() => tags.text, (text) => tags.filter(text)}
      label="Filter tags"
      keys="/"
      onkeydown={leaveField}
    />
  </div>
  <Select label="Show" options={VIEWS} bind:value={tags.view} />
  <Select label="Sort" options={ORDERS} bind:value={tags.order} />
  <span class="grow"></span>
  <span class="faint number" role="status">{plural(tags.shown.length, 'tag')}</span>
{/snippet}

{#snippet list()}
  <VirtualList
    bind:this={rows}
    label="Tags"
    count={tags.shown.length}
    rowHeight={32}
    active={tags.index}
    isSelected={(index) => tags.isSelected(index)}
    onpick={pick}
    onopen={showPages}
  >
    {#snippet row(index)}
      {const tag = $derived(tags.shown[index])}
      {#if tag}
        <div class="line row">
          <bdi
            class={['name truncate', { soft: tag.isBare }]}
            style:margin-left="{(tag.depth ?? 0) * 16}px"
          >
            {tag.label ?? tag.name}
          </bdi>
          <bdi class="grow truncate small faint">{tag.aliases.join(', ')}</bdi>
          {#if tag.never_suggest}
            <span class="row faint" role="img" aria-label="Never suggested">
              <EyeOff size={13} />
            </span>
          {/if}
          <span class="faint number">{formatNumber(tag.pages)}</span>
        </div>
      {/if}
    {/snippet}
  </VirtualList>
{/snippet}

<Screen title="Tags" layout="fill" {beside} toolbar={tags.all.length ? toolbar : undefined}>
  {#snippet actions()}
    <Button variant="ghost" icon={Sprout} onclick={() => navigate('autotag')}>Find new tags</Button>
  {/snippet}
  {#if tags.query.error}
    <ErrorState error={tags.query.error} onretry={tags.query.reload} />
  {:else if tags.current}
    <Panes label="Tag details" {list}>
      {#if tags.selected.length > 1}
        <Section title="{plural(tags.selected.length, 'tag')} selected">
          <div class="row">
            <Button variant="primary" icon={Merge} keys="m" onclick={startMerge}>Merge</Button>
            <Button icon={Trash} onclick={remove}>Delete</Button>
            <Button variant="ghost" onclick={() => tags.selectNone()}>Select none</Button>
          </div>
          <div class="row wrap">
            {#each tags.selected.slice(0, MOST_CHIPS) as tag (tag)}
              <TagChip {tag} onremove={() => tags.deselect(tag)} />
            {/each}
          </div>
        </Section>
      {:else}
        <TagDetail tag={tags.current} onrename={(name) => (merging = [name])} />
      {/if}
    </Panes>
  {:else if tags.all.length}
    <EmptyState
      icon={SearchX}
      title="No tag matches"
      message="Try fewer letters, or another view."
    />
  {:else if tags.query.value}
    <EmptyState
      icon={TagsIcon}
      title="No tags yet"
      message="Tagloom can read your pages and propose a set of tags to start with."
    >
      <Button variant="primary" onclick={() => navigate('autotag')}>Tag them automatically</Button>
    </EmptyState>
  {/if}
</Screen>

{#if merging}
  <MergeDialog
    names={merging}
    all={tags.all}
    onclose={() => (merging = undefined)}
    ondone={(name) => tags.goTo(name)}
  />
{/if}

<style>
  .filter {
    width: 260px;
  }
  .line {
    height: 100%;
    padding: 0 var(--space-4) 0 var(--space-5);
  }
</style>
