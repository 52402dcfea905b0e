<!-- @component A field for one tag's name, with the library's tags that hold what was typed to pick from. -->
<script lang="ts">
  import Field from '@/components/Field.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import { load } from '@/lib/query.svelte';
  import { completeTags } from '@/lib/tags';

  const MOST_OFFERS = 6;

  interface Props {
    label: string;
    value: string;
    /** Offered first, whatever is typed. */
    offered?: string[];
  }

  let { label, value = $bindable(), offered = [] }: Props = $props();
  let input = $state<HTMLInputElement>();
  const known = load(() => (value.trim() ? completeTags(value.trim()) : Promise.resolve([])));
  const offers = $derived(
    [...new Set([...offered, ...(known.value ?? []).map(({ tag }) => tag)])]
      .filter((tag) => tag !== value)
      .slice(0, MOST_OFFERS),
  );

  function take(tag: string): void {
    value = tag;
    input?.focus();
  }
</script>

<div class="stack">
  <Field {label}>
    <input
      bind:this={input}
      bind:value
      spellcheck="false"
      autocomplete="off"
      onfocus={(event) => event.currentTarget.select()}
    />
  </Field>
  <div class="offers row">
    {#each offers as tag (tag)}<TagChip {tag} muted size="small" onclick={() => take(tag)} />{/each}
  </div>
</div>

<style>
  .stack {
    gap: var(--space-2);
  }
  .offers {
    gap: var(--space-1);
    min-height: var(--control-sm);
  }
</style>
