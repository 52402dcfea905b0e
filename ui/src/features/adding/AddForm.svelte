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
  import KnownPage from './KnownPage.svelte';
  import OfferedTags from './OfferedTags.svelte';
  import TitleField from './TitleField.svelte';

  let { offered, onclose }: { offered: OfferedPage; onclose: () => void } = $props();

  const MOST_SHOWN = 5;
  const BLANK = { notes: '', folder: [], read_later: false, tags: [], accepted: [], rejected: [] };
  const draft = $state<NewPage>({ ...structuredClone(BLANK), ...untrack(() => offered) });
  let unentered = $state('');
  let hasDescription = $state(draft.description !== '');
  let problem = $state('');
  let isSaving = $state(false);
  let pickingFolder = $state(false);
  let tagInput = $state<TagInput>();
  let titleField = $state<TitleField>();
  /** The offers whose tick the owner has set. They stay in view as the suggestions change. */
  let marked = $state.raw<Offer[]>([]);

  const lookUp = (): Promise<AddressLookUp> => call('adding_look_up', { url: draft.url });
  const known = live(() => lookUp().catch(() => undefined));
  const saved = $derived(known.value?.saved);

  const suggested = live((): Promise<Offer[] | undefined> => {
    const { url, title, description, folder } = draft;
    const page = { ...BLANK, url, title, description, folder: [...folder], tags: [...draft.tags] };
    if (saved && !saved.trashed) return call('pages_suggest', { id: saved.id });
    return call('adding_suggest', { page }).catch(() => undefined);
  });
  const offers = $derived.by(() => {
    const isOpen = ({ tag }: Offer): boolean => !draft.tags.includes(tag);
    const best = (suggested.value ?? []).filter(isOpen).slice(0, MOST_SHOWN);
    const earlier = marked.filter(({ tag }) => !best.some((offer) => offer.tag === tag));
    const withMarks = best.map((offer) => marked.find(({ tag }) => tag === offer.tag) ?? offer);
    return [...withMarks, ...earlier.filter(isOpen)];
  });

  function toggle(offer: Offer): void {
    const others = marked.filter(({ tag }) => tag !== offer.tag);
    marked = [...others, { ...offer, ticked: !offer.ticked }];
  }

  /** Only an offer that came ticked is refused by being unticked. */
  function decision(): Pick<NewPage, 'accepted' | 'rejected'> {
    const cameTicked = (tag: string): boolean =>
      suggested.value?.some((offer) => offer.tag === tag && offer.ticked) ?? false;
    return {
      accepted: offers.filter(({ ticked }) => ticked).map(({ tag }) => tag),
      rejected: offers
        .filter(({ tag, ticked }) => !ticked && cameTicked(tag))
        .map(({ tag }) => tag),
    };
  }

  function takeFetched({ title, description }: OfferedPage): void {
    draft.title = title;
    draft.description ||= description;
    hasDescription ||= description !== '';
    tagInput?.focus();
  }

  onMount(() => {
    if (offered.title) tagInput?.focus();
  });

  function addTag(tag: string): void {
    if (!draft.tags.includes(tag)) draft.tags.push(tag);
  }

  function removeTag(tag: string): void {
    draft.tags = draft.tags.filter((other) => other !== tag);
  }

  async function save(): Promise<void> {
    if (isSaving) return;
    isSaving = true;
    try {
      const decided = decision();
      await titleField?.settled();
      // What a browser sends must not replace a title that the owner has edited.
      const kept = (await lookUp()).saved ? { title: '', description: '' } : {};
      const page = { ...draft, ...kept, ...decided, tags: [...draft.tags, unentered] };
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
    <TitleField
      bind:this={titleField}
      bind:title={draft.title}
      url={draft.url}
      autofocus={offered.url !== ''}
      onfetched={takeFetched}
    />
    {#if hasDescription}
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
      exclude={[...draft.tags, ...(saved?.tags ?? [])]}
      onadd={addTag}
    >
      {#each saved?.tags ?? [] as tag (tag)}<TagChip {tag} muted />{/each}
      {#each draft.tags as tag (tag)}<TagChip {tag} onremove={() => removeTag(tag)} />{/each}
    </TagInput>
  </Section>
  {#if offers.length > 0}<OfferedTags {offers} ontoggle={toggle} />{/if}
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
