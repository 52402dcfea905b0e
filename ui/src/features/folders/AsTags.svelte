<!-- @component Turns folders' names into tags, name by name. -->
<script lang="ts" module>
  import { SvelteMap } from 'svelte/reactivity';
  import type { FolderName } from '@/wire/FolderName';

  /** The owner's changes, by name. They last on any screen. */
  const edits = new SvelteMap<string, Partial<FolderName>>();
</script>

<script lang="ts">
  import Tags from '@lucide/svelte/icons/tags';
  import Button from '@/components/Button.svelte';
  import Checkbox from '@/components/Checkbox.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import VirtualList from '@/components/VirtualList.svelte';
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { live } from '@/lib/query.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import Pane from './Pane.svelte';

  const found = live(() => call('folders_names'));
  const names = $derived(found.value?.map((it) => ({ ...it, ...edits.get(it.name) })) ?? []);
  const choices = $derived(names.filter(({ ticked, tag }) => ticked && tag.trim()));

  function edit(name: string, change: Partial<FolderName>): void {
    edits.set(name, { ...edits.get(name), ...change });
  }

  function give(): unknown {
    return change(
      () => call('folders_to_tags', { choices }),
      ({ tags, pages }) => `Gave ${plural(tags, 'tag')} to ${plural(pages, 'page')}`,
    );
  }

  useShortcuts('Folders as tags', [
    {
      keys: 'mod+Enter',
      label: 'Give the ticked tags',
      whileTyping: true,
      when: () => choices.length > 0,
      run: give,
    },
  ]);
</script>

{#if found.error}
  <ErrorState error={found.error} onretry={found.reload} />
{:else if names.length > 0}
  <Pane>
    <VirtualList label="Folder names" count={names.length} rowHeight={40}>
      {#snippet row(index)}
        {const line = $derived(names[index])}
        {#if line}
          {const { name, tag, pages, ticked } = $derived(line)}
          <div class="name row" data-name={name}>
            <div class="grow truncate">
              <Checkbox
                label={name}
                checked={ticked}
                onchange={(ticked) => edit(name, { ticked })}
              />
            </div>
            <span class="small faint number">{plural(pages, 'page')}</span>
            <input
              aria-label="Tag for {name}"
              value={tag}
              disabled={!ticked}
              spellcheck="false"
              oninput={({ currentTarget }) => edit(name, { tag: currentTarget.value })}
            />
          </div>
        {/if}
      {/snippet}
    </VirtualList>
    {#snippet bar()}
      <span class="grow soft truncate">
        Each tag goes on the pages in and below its folders. The folders stay.
      </span>
      <Button
        disabled={choices.length === 0}
        onclick={() => names.forEach(({ name }) => edit(name, { ticked: false }))}
      >
        Untick all
      </Button>
      <Button variant="primary" keys="mod+Enter" disabled={choices.length === 0} onclick={give}>
        Give {plural(choices.length, 'tag')}
      </Button>
    {/snippet}
  </Pane>
{:else if found.value}
  <EmptyState icon={Tags} title="No folder name is left to become a tag" />
{/if}

<style>
  .name {
    gap: var(--space-4);
    max-width: 760px;
    height: 100%;
    margin: 0 auto;
    padding: 0 var(--space-4);
  }
  input {
    flex: none;
    width: 240px;
  }
</style>
