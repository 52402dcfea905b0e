<!-- @component A series' marker, beside its name. -->
<script lang="ts">
  import Marker from './Marker.svelte';

  let { look }: { look: number } = $props();
</script>

<svg width="12" height="12" viewBox="-6 -6 12 12" aria-hidden="true"><Marker {look} /></svg>

<style>
  svg {
    flex: none;
  }
  svg :global(path) {
    stroke: none;
  }
</style>
