<!-- @component A short list of names, each with a button that takes it off. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';

  interface Props {
    label: string;
    items: { name: string; note?: string }[];
    onremove: (name: string) => unknown;
  }

  let { label, items, onremove }: Props = $props();
</script>

{#if items.length > 0}
  <ul class="card" aria-label={label}>
    {#each items as { name, note } (name)}
      <li class="row">
        <span class="grow truncate">{name}</span>
        <span class="faint number">{note}</span>
        <Button variant="ghost" size="small" label="Forget {name}" onclick={() => onremove(name)}>
          Forget
        </Button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul.card {
    padding: 0;
  }
  li {
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
