<!-- @component A list, and beside it the details of the line under its cursor. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, list, children }: { label: string; list: Snippet; children: Snippet } = $props();
</script>

<div class="list">{@render list()}</div>
<section class="grow" aria-label={label}>
  <div class="stack">{@render children()}</div>
</section>

<style>
  .list {
    display: flex;
    flex: none;
    width: clamp(240px, 38%, 420px);
    border-right: 1px solid var(--line);
  }
  section {
    overflow: hidden auto;
  }
  .stack {
    gap: var(--space-5);
    max-width: 760px;
    padding: var(--space-5);
  }
</style>
