<!-- @component Takes the whole window when the library cannot be opened. -->
<script lang="ts">
  import ErrorState from '@/components/ErrorState.svelte';
  import type { Failure } from '@/lib/api';
  import { library } from '@/lib/library.svelte';
  import { registered } from '@/lib/registry';

  let { failure }: { failure: Failure } = $props();
</script>

<main class="stack" data-screen="unavailable">
  <div>
    <ErrorState
      title="Tagloom cannot open your library"
      error={failure}
      onretry={() => library.reopen()}
    />
    <p class="small faint">Tagloom has changed nothing in <code>{library.path}</code></p>
    {#each registered('recoverySections') as section (section)}<section.component />{/each}
  </div>
</main>

<style>
  main {
    height: 100%;
    overflow: auto;
  }
  div {
    width: 560px;
    margin: auto;
  }
  p {
    margin: calc(-1 * var(--space-5)) 0 var(--space-6);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
