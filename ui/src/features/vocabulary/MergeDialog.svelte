<!-- @component Gives one tag a new name, or several tags one name, and says first what that will do. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Notice from '@/components/Notice.svelte';
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import type { TagSummary } from '@/wire/TagSummary';
  import { naming } from './changes';
  import TagNameField from './TagNameField.svelte';

  interface Props {
    names: string[];
    all: TagSummary[];
    onclose: () => void;
    ondone: (name: string) => void;
  }

  let { names, all, onclose, ondone }: Props = $props();
  let into = $state(untrack(() => names[0] ?? ''));

  const other = $derived.by(() => {
    const isTyped = (name: string): boolean => name.toLowerCase() === into.trim().toLowerCase();
    const known = all.find((tag) => isTyped(tag.name) || tag.aliases.some(isTyped));
    return known && known.pages > 0 && !names.includes(known.name) ? known : undefined;
  });

  async function submit(): Promise<void> {
    if (!into.trim()) return;
    const [request, what] = [{ tags: names, into }, naming(names)];
    onclose();
    if (request.tags.length === 1 && request.into === request.tags[0]) return;
    const outcome = await change(
      () => call('vocabulary_merge', request),
      ({ tag, merged, descendants }) =>
        (merged ? `Merged ${what} into “${tag}”` : `Renamed ${what} to “${tag}”`) +
        (descendants > 0 ? `, with ${plural(descendants, 'tag')} under it` : ''),
    );
    if (outcome) ondone(outcome.tag);
  }
</script>

<Dialog
  title="{names.length > 1 ? 'Merge' : 'Rename'} {naming(names)}"
  description="An old name stays as an alias, so later imports and suggestions use the new one. A slash puts a tag under another, and tags under it come along."
  {onclose}
  onsubmit={submit}
>
  <TagNameField label="New name" bind:value={into} offered={names.length > 1 ? names : []} />
  {#if other}
    <Notice>
      “{other.name}” is on {plural(other.pages, 'page')} already. The tags will be merged.
    </Notice>
  {/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!into.trim()}>
      {other || names.length > 1 ? 'Merge' : 'Rename'}
    </Button>
  {/snippet}
</Dialog>
