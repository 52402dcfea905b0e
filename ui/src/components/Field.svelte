<!-- @component A label above one input, with an optional hint below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<label class="stack">
  <span class="name small soft">{label}</span>
  {@render children()}
  {#if hint}<span class="small faint">{hint}</span>{/if}
</label>

<style>
  label {
    gap: var(--space-1);
  }
  .name {
    font-weight: 500;
  }
</style>
