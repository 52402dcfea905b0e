<!-- @component A list that fills the screen, over a bar of hints and buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children, bar }: { children: Snippet; bar: Snippet } = $props();
</script>

<div class="pane">
  {@render children()}
  <footer class="row">{@render bar()}</footer>
</div>

<style>
  .pane {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  footer {
    flex: none;
    height: 54px;
    padding: 0 var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
