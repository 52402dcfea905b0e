<!-- @component Text with the words that a search found marked. -->
<script lang="ts">
  import type { TextSpan } from '@/wire/TextSpan';

  let { spans }: { spans: TextSpan[] } = $props();
</script>

{#each spans as { text, marked }, at (at)}{#if marked}<mark>{text}</mark>{:else}{text}{/if}{/each}
