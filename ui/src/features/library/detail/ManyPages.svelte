<!-- @component The tags of the selected pages, and what can be done to them all. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import type { MenuItem } from '@/components/Menu.svelte';
  import Section from '@/components/Section.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import TagInput from '@/components/TagInput.svelte';
  import { call } from '@/lib/api';
  import { formatNumber } from '@/lib/format';
  import { live } from '@/lib/query.svelte';
  import { completeTags } from '@/lib/tags';
  import { attempt } from '@/lib/toasts.svelte';
  import { addTag, edit, removeTag } from '../actions';
  import type { Selection } from '../list/selection.svelte';

  interface Props {
    selection: Selection;
    total: number;
    inTrash: boolean;
    pageActions: MenuItem[];
  }

  let { selection, total, inTrash, pageActions }: Props = $props();

  const MOST_TAGS = 40;
  const FLAGS = [
    ['favorite', 'Favourite'],
    ['read_later', 'Read later'],
    ['archived', 'Archived'],
    ['private', 'Private'],
  ] as const;
  const ids = $derived(selection.targets);
  const tags = live(() => call('pages_tags', { ids }));
  let tagInput = $state<TagInput>();

  export function focusTags(): void {
    tagInput?.focus();
  }
</script>

<div class="row wrap">
  {#if selection.size < total}
    <Button size="small" onclick={() => attempt(() => selection.selectAll())}>
      Select all {formatNumber(total)}
    </Button>
  {/if}
  <Button size="small" keys="Escape" onclick={() => selection.clear()}>Select none</Button>
</div>

{#if !inTrash}
  <Section title="Tags" compact>
    <TagInput
      bind:this={tagInput}
      label="Add a tag to all"
      complete={completeTags}
      onadd={(tag) => addTag(ids, tag)}
    />
    <div class="row wrap tags">
      {#each tags.value?.slice(0, MOST_TAGS) ?? [] as { name, pages } (name)}
        <TagChip
          tag={name}
          count={pages}
          muted={pages < ids.length}
          onremove={() => removeTag(ids, name)}
        />
      {/each}
      {#if tags.value && tags.value.length > MOST_TAGS}
        <span class="small faint">and {formatNumber(tags.value.length - MOST_TAGS)} more</span>
      {/if}
    </div>
  </Section>

  <Section title="Mark them" compact>
    {#each FLAGS as [flag, label] (flag)}
      <div class="row">
        <span class="grow">{label}</span>
        <Button size="small" label="{label}: on" onclick={() => edit(ids, { [flag]: true })}>
          On
        </Button>
        <Button size="small" label="{label}: off" onclick={() => edit(ids, { [flag]: false })}>
          Off
        </Button>
      </div>
    {/each}
  </Section>

  {#if pageActions.length > 0}
    <Section title="More" compact>
      <div class="row wrap">
        {#each pageActions as { label, icon, run } (label)}
          <Button size="small" {icon} onclick={run}>{label}</Button>
        {/each}
      </div>
    </Section>
  {/if}
{/if}

<style>
  .tags {
    gap: var(--space-1);
  }
</style>
