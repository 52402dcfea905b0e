<!-- @component Gives a planned tag another name, or merges it into another of the plan. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Field from '@/components/Field.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import type { PlannedTag } from '@/wire/PlannedTag';
  import { choices } from './choices.svelte';

  interface Props {
    planned: PlannedTag;
    tags: PlannedTag[];
    onclose: () => void;
  }

  let { planned, tags, onclose }: Props = $props();

  const MOST_OFFERS = 8;
  let name = $derived(planned.tag);
  const typed = $derived(name.trim().toLowerCase());
  const others = $derived(
    tags.filter(({ tag, dropped }) => tag !== planned.tag && !dropped).map(({ tag }) => tag),
  );
  const target = $derived(others.find((tag) => tag.toLowerCase() === typed));
  const offers = $derived(others.filter((tag) => tag.toLowerCase().includes(typed)));

  function submit(): void {
    if (!typed) return;
    choices.rename(planned, target ?? name.trim());
    onclose();
  }
</script>

<Dialog title="Rename “{planned.tag}”" size="small" {onclose} onsubmit={submit}>
  <Field label="New name" hint="Another tag’s name merges the two.">
    <input
      bind:value={name}
      spellcheck="false"
      autocomplete="off"
      onfocus={(event) => event.currentTarget.select()}
    />
  </Field>
  <div class="offers row wrap">
    {#each offers.slice(0, MOST_OFFERS) as tag (tag)}
      <TagChip {tag} muted size="small" onclick={() => (name = tag)} />
    {/each}
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!typed}>{target ? 'Merge' : 'Rename'}</Button>
  {/snippet}
</Dialog>

<style>
  .offers {
    gap: var(--space-1);
    min-height: var(--control-sm);
  }
</style>
