<!-- @component A link that opens in the browser. The window itself never navigates. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { openInBrowser } from '@/lib/desktop';

  let { url, children }: { url: string; children?: Snippet } = $props();
</script>

<button type="button" role="link" class="truncate" title={url} onclick={() => openInBrowser(url)}>
  {#if children}{@render children()}{:else}{url}{/if}
</button>

<style>
  button {
    max-width: 100%;
    color: var(--accent-text);
    vertical-align: bottom;
    cursor: pointer;
  }
  button:hover {
    text-decoration: underline;
  }
</style>
