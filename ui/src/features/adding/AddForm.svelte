<!-- @component The form for one new page, with suggestions as it is filled in. -->
<script lang="ts">
  import Folder from '@lucide/svelte/icons/folder';
  import { onMount, untrack } from 'svelte';
  import Button from '@/components/Button.svelte';
  import Checkbox from '@/components/Checkbox.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Field from '@/components/Field.svelte';
  import Notice from '@/components/Notice.svelte';
  import Section from '@/components/Section.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import TagInput from '@/components/TagInput.svelte';
  import { call, failureOf } from '@/lib/api';
  import { formatFolder } from '@/lib/format';
  import { change } from '@/lib/history';
  import { showPage } from '@/lib/navigation.svelte';
  import { live } from '@/lib/query.svelte';
  import { completeTags } from '@/lib/tags';
  import type { AddressLookUp } from '@/wire/AddressLookUp';
  import type { NewPage } from '@/wire/NewPage';
  import type { OfferedPage } from '@/wire/OfferedPage';
  import type { Offer } from '@/wire/Offer';
  import FolderDialog from '../library/FolderDialog.svelte';
  import Suggestions from '../library/Suggestions.svelte';
  import KnownPage from './KnownPage.svelte';

  let { offered, onclose }: { offered: OfferedPage; onclose: () => void } = $props();

  const draft = $state<NewPage>({
    ...untrack(() => offered),
    notes: '',
    folder: [],
    read_later: false,
    tags: [],
    accepted: [],
    rejected: [],
  });
  let unentered = $state('');
  let problem = $state('');
  let isSaving = $state(false);
  let pickingFolder = $state(false);
  let tagInput = $state<TagInput>();
  const chosen = $derived([...draft.accepted, ...draft.tags]);

  const lookUp = (): Promise<AddressLookUp> => call('adding_look_up', { url: draft.url });
  const known = live(() => lookUp().catch(() => undefined));
  const saved = $derived(known.value?.saved);

  const suggested = live((): Promise<Offer[] | undefined> => {
    const { url, title, description, folder } = draft;
    const page = { url, title, description, folder: [...folder], tags: chosen };
    if (saved && !saved.trashed) return call('pages_suggest', { id: saved.id });
    return call('adding_suggest', { page }).catch(() => undefined);
  });
  const suggestions = $derived(
    suggested.value?.filter(({ tag }) => ![...chosen, ...draft.rejected].includes(tag)),
  );

  onMount(() => {
    if (offered.title) tagInput?.focus();
  });

  function addTag(tag: string): void {
    if (!chosen.includes(tag)) draft.tags.push(tag);
  }

  function removeTag(tag: string): void {
    draft.tags = draft.tags.filter((other) => other !== tag);
    draft.accepted = draft.accepted.filter((other) => other !== tag);
  }

  async function save(): Promise<void> {
    if (isSaving) return;
    isSaving = true;
    try {
      // What a browser sends must not replace a title that the owner has edited.
      const kept = (await lookUp()).saved ? { title: '', description: '' } : {};
      const page = { ...draft, ...kept, tags: [...draft.tags, unentered] };
      const outcome = await change(
        () => call('adding_save', { page }),
        ({ is_new }) => (is_new ? 'Page saved' : 'Page updated'),
      );
      if (outcome) onclose();
    } catch (thrown) {
      problem = failureOf(thrown).message;
    }
    isSaving = false;
  }

  function show(id: number): void {
    onclose();
    showPage(id);
  }
</script>

<Dialog title="Add a page" {onclose} onsubmit={save}>
  <Field label="Address">
    <input
      bind:value={draft.url}
      placeholder="https://"
      spellcheck="false"
      aria-invalid={problem !== ''}
      oninput={() => (problem = '')}
    />
  </Field>
  {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
  {#if known.value}<KnownPage
      known={known.value}
      onshow={show}
      onuse={(url) => (draft.url = url)}
    />{/if}
  {#if !saved}
    <Field label="Title">
      <input bind:value={draft.title} data-autofocus={offered.url ? '' : undefined} />
    </Field>
    {#if offered.description}
      <Field label="Description">
        <textarea rows="2" bind:value={draft.description}></textarea>
      </Field>
    {/if}
  {/if}

  <Section title="Tags" compact>
    <TagInput
      bind:this={tagInput}
      bind:text={unentered}
      complete={completeTags}
      exclude={[...chosen, ...(saved?.tags ?? [])]}
      onadd={addTag}
    >
      {#each saved?.tags ?? [] as tag (tag)}<TagChip {tag} muted />{/each}
      {#each chosen as tag (tag)}<TagChip {tag} onremove={() => removeTag(tag)} />{/each}
    </TagInput>
  </Section>
  {#if suggestions?.length}
    <Suggestions
      {suggestions}
      inForm
      onaccept={(tags) => draft.accepted.push(...tags)}
      onreject={(tag) => draft.rejected.push(tag)}
    />
  {/if}
  <Field label="Notes"><textarea rows="2" bind:value={draft.notes}></textarea></Field>

  {#snippet footer()}
    <Button icon={Folder} onclick={() => (pickingFolder = true)}>
      <span class="folder truncate">{formatFolder(draft.folder) || 'Folder…'}</span>
    </Button>
    <div class="grow"><Checkbox label="Read later" bind:checked={draft.read_later} /></div>
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={!draft.url.trim()}>
      {saved?.trashed ? 'Restore' : saved ? 'Update' : 'Save'}
    </Button>
  {/snippet}
</Dialog>

{#if pickingFolder}
  <FolderDialog
    title="Save in a folder"
    onpick={(path) => (draft.folder = path)}
    onclose={() => (pickingFolder = false)}
  />
{/if}

<style>
  .folder {
    max-width: 150px;
  }
</style>
