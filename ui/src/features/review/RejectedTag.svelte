<!-- @component A tag that is not suggested, as a button that allows it again. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Button from '@/components/Button.svelte';

  let { tag, onlift }: { tag: string; onlift: (tag: string) => unknown } = $props();
</script>

<Button size="small" icon={RotateCcw} label="Allow {tag} again" onclick={() => onlift(tag)}>
  <bdi class="truncate small">{tag}</bdi>
</Button>

<style>
  bdi {
    max-width: 180px;
  }
</style>
