<!-- @component One tag: what can be done to it, its aliases, and its pages, narrowed by related tags. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Button from '@/components/Button.svelte';
  import Notice from '@/components/Notice.svelte';
  import Section from '@/components/Section.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import TagInput from '@/components/TagInput.svelte';
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { navigate, showPage, showSearch } from '@/lib/navigation.svelte';
  import { live } from '@/lib/query.svelte';
  import { deleteTags, toggleSuggested } from './changes';
  import PageLine from './PageLine.svelte';
  import type { TagLine } from './tagList.svelte';

  let { tag, onrename }: { tag: TagLine; onrename: (name: string) => void } = $props();

  const name = $derived(tag.name);
  /** The tag, then the related tags that narrow it down. Another tag starts afresh. */
  let trail = $derived([name]);
  const found = live(() => call('vocabulary_explore', { tags: trail }));

  function addAlias(alias: string): Promise<unknown> {
    const work = (): Promise<void> => call('vocabulary_add_alias', { alias, tag: name });
    return change(work, `“${alias}” now stands for “${name}”`);
  }

  function removeAlias(alias: string): Promise<unknown> {
    return change(() => call('vocabulary_remove_alias', { alias }), `Removed the alias “${alias}”`);
  }
</script>

<div class="stack">
  <div class="row heading">
    <h2 class="truncate"><bdi>{name}</bdi></h2>
    <span class="faint number">{plural(tag.pages, 'page')}</span>
  </div>
  {#if tag.deleted}
    <Notice>
      You deleted this tag, so imports leave it out. Putting it on a page brings it back.
    </Notice>
    <div class="row">
      <Button icon={Eye} keys="n" onclick={() => toggleSuggested(tag)}>Allow again</Button>
    </div>
  {:else if tag.isBare}
    <div class="row">
      <Button icon={Pencil} keys="r" onclick={() => onrename(name)}>Rename or move</Button>
    </div>
  {:else}
    <div class="row wrap">
      <Button icon={Pencil} keys="r" onclick={() => onrename(name)}>Rename or merge</Button>
      <Button icon={tag.never_suggest ? Eye : EyeOff} keys="n" onclick={() => toggleSuggested(tag)}>
        {tag.never_suggest ? 'Suggest again' : 'Never suggest'}
      </Button>
      {#if !tag.never_suggest}
        <Button icon={ListChecks} onclick={() => navigate('review', { mode: 'tags', tag: name })}>
          Find more pages
        </Button>
      {/if}
      <Button icon={Trash} onclick={() => deleteTags([name])}>Delete</Button>
    </div>
  {/if}
</div>

{#if !tag.isBare}
  <Section title="Aliases" compact>
    <TagInput
      label="Add an alias"
      placeholder={tag.aliases.length ? '' : 'Other names that should become this tag'}
      complete={() => Promise.resolve([])}
      onadd={addAlias}
    >
      {#each tag.aliases as alias (alias)}
        <TagChip tag={alias} muted onremove={() => removeAlias(alias)} />
      {/each}
    </TagInput>
  </Section>
{/if}

{#if found.value && tag.pages > 0}
  {const { related, newest, pages, query } = $derived(found.value)}
  {#if related.length || trail.length > 1}
    <Section title="Narrow down by a related tag" compact>
      <div class="row wrap">
        {#each trail.slice(1) as step (step)}
          <TagChip tag={step} onremove={() => (trail = trail.filter((other) => other !== step))} />
        {/each}
        {#each related.filter((other) => !trail.includes(other.name)) as other (other.name)}
          <TagChip
            tag={other.name}
            count={other.pages}
            muted
            onclick={() => (trail = [...trail, other.name])}
          />
        {/each}
      </div>
    </Section>
  {/if}
  <Section title="Newest pages" compact>
    {#snippet actions()}
      <Button size="small" onclick={() => showSearch(query)}>
        Show {plural(pages, 'page')} in the library
      </Button>
    {/snippet}
    <ul>
      {#each newest as page (page.id)}
        <li>
          <button type="button" class="row" onclick={() => showPage(page.id)}>
            <PageLine {page} />
          </button>
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  .heading {
    align-items: baseline;
    gap: var(--space-3);
    white-space: nowrap;
  }
  h2 {
    font-size: var(--text-xl);
  }
  ul {
    margin-inline: calc(-1 * var(--space-2));
  }
  li button {
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-sm);
  }
  li button:hover {
    background: var(--hover);
  }
</style>
