<!-- @component A button in a row of a list, for the mouse. It leaves the focus and the cursor where they are. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from '@/components/Button.svelte';

  let { onpress, ...button }: { onpress: () => unknown } & ComponentProps<typeof Button> = $props();
</script>

<Button
  variant="ghost"
  size="small"
  tabindex={-1}
  {...button}
  onmousedown={(event) => event.preventDefault()}
  ondblclick={(event) => event.stopPropagation()}
  onclick={(event) => {
    event.stopPropagation();
    onpress();
  }}
/>
