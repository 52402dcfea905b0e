<!-- @component A chord such as `mod+z`, drawn as key caps. -->
<script lang="ts">
  import { keyCaps } from '@/lib/keys';

  let { chord }: { chord: string } = $props();
</script>

<span>
  {#each keyCaps(chord) as cap (cap)}<kbd>{cap}</kbd>{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 2px;
  }
  kbd {
    min-width: 18px;
    padding: 0 4px;
    border-radius: 4px;
    background: color-mix(in srgb, currentColor 11%, transparent);
    font: 500 var(--text-xs) / 18px var(--font);
    text-align: center;
    opacity: 0.85;
  }
</style>
