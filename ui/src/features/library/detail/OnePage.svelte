<!-- @component A page's texts, tags and folders, all editable, and what other features know of it. -->
<script lang="ts">
  import Checkbox from '@/components/Checkbox.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import Notice from '@/components/Notice.svelte';
  import Section from '@/components/Section.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import TagInput from '@/components/TagInput.svelte';
  import { call } from '@/lib/api';
  import { formatDateTime, formatFolder } from '@/lib/format';
  import { showSearch } from '@/lib/navigation.svelte';
  import { live } from '@/lib/query.svelte';
  import { registered } from '@/lib/registry';
  import { settled } from '@/lib/settled.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import { completeTags, tagQuery } from '@/lib/tags';
  import { addTag, decide, edit, removeTag } from '../actions';
  import Suggestions from '../Suggestions.svelte';
  import PageText from './PageText.svelte';

  interface Props {
    id: number;
    /** Called before a change that a key makes from outside the pane. */
    onedit: () => void;
    onmove: () => void;
  }

  let { id: given, onedit, onmove }: Props = $props();

  const id = $derived(given);
  const loaded = live(() => call('pages_summary', { id }));
  const page = $derived(loaded.value);

  /** The slower parts wait until the cursor rests, so that typing and arrow keys stay quick. */
  const resting = settled(() => id);
  const suggested = live(async () => {
    const id = resting.value;
    return { id, suggestions: await call('pages_suggest', { id }) };
  });
  const suggestions = $derived(
    suggested.value?.id === id ? suggested.value.suggestions : undefined,
  );

  let title = $state<PageText>();
  let notes = $state<PageText>();
  let tagInput = $state<TagInput>();

  export function focusTags(): void {
    tagInput?.focus();
  }

  function accept(accepted: string[]): Promise<void> {
    onedit();
    return decide(id, { accepted });
  }

  useShortcuts('This page', [
    { keys: 'e', label: 'Edit the title', run: () => title?.focus() },
    { keys: 'n', label: 'Write a note', run: () => notes?.focus() },
  ]);
</script>

{#if loaded.error && loaded.error.code !== 'not_found'}
  <ErrorState error={loaded.error} onretry={loaded.reload} />
{:else if page}
  {#if page.trashed}<Notice>This page is in the trash.</Notice>{/if}
  {#key page.id}
    <div>
      <PageText bind:this={title} {page} field="title" label="Title" placeholder="Add a title" />
      <PageText {page} field="url" label="Address" />
      <PageText {page} field="description" label="Description" placeholder="Add a description" />
    </div>
  {/key}

  {#snippet chips()}
    {#each page.tags as tag (tag)}
      <TagChip
        {tag}
        onclick={() => showSearch(tagQuery(tag))}
        onremove={page.trashed ? undefined : () => removeTag([page.id], tag)}
      />
    {/each}
  {/snippet}
  <Section title="Tags" compact>
    {#if page.trashed}
      <div class="row wrap">{@render chips()}</div>
    {:else}
      <TagInput
        bind:this={tagInput}
        complete={completeTags}
        exclude={page.tags}
        onadd={(tag) => addTag([id], tag)}
        children={chips}
      />
    {/if}
  </Section>

  {#if suggested.error}
    <Notice tone="bad">{suggested.error.message}</Notice>
  {:else if !page.trashed}
    <Suggestions
      {suggestions}
      onaccept={accept}
      onreject={(tag) => decide(id, { rejected: [tag] })}
    />
  {/if}

  <Section title="Notes" compact>
    {#key page.id}
      <PageText bind:this={notes} {page} field="notes" label="Notes" placeholder="Add a note" />
    {/key}
    {#each page.highlights ?? [] as highlight, at (at)}
      <blockquote class="soft" dir="auto">{highlight}</blockquote>
    {/each}
  </Section>

  <dl class="small">
    <dt class="faint">Folder</dt>
    <dd>
      <button type="button" disabled={page.trashed} onclick={onmove}>
        {page.folders.map(formatFolder).join(', ') || 'None'}
      </button>
    </dd>
    {#if page.added}
      <dt class="faint">Added</dt>
      <dd>{formatDateTime(page.added)}</dd>
    {/if}
    <dt class="faint">Marked</dt>
    <dd class="row flags">
      {#each [['archived', 'Archived'], ['private', 'Private']] as const as [flag, label] (flag)}
        <Checkbox
          {label}
          checked={page[flag] ?? false}
          disabled={page.trashed}
          onchange={(checked) => edit([page.id], { [flag]: checked })}
        />
      {/each}
    </dd>
  </dl>

  {#if resting.value === page.id && !page.trashed}
    {#each registered('detailSections') as section (section)}
      <section.component pageId={page.id} url={page.url} />
    {/each}
  {/if}
{/if}

<style>
  blockquote {
    padding-inline-start: 10px;
    border-inline-start: 2px solid var(--mark);
    overflow-wrap: anywhere;
  }
  dl {
    display: grid;
    grid-template-columns: 64px minmax(0, 1fr);
    gap: 6px 0;
    overflow-wrap: anywhere;
  }
  dt {
    font-weight: 500;
  }
  dd button:enabled:hover {
    text-decoration: underline;
  }
  .flags {
    gap: var(--space-4);
  }
</style>
