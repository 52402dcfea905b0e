<!-- @component Fills a space whose content could not be loaded. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Failure } from '@/lib/api';
  import Button from './Button.svelte';
  import EmptyState from './EmptyState.svelte';

  interface Props {
    error: Failure;
    title?: string;
    onretry?: () => void;
  }

  let { error, title = 'This could not be loaded', onretry }: Props = $props();
</script>

<EmptyState icon={TriangleAlert} tone="bad" {title} message={error.message}>
  {#if onretry}<Button onclick={onretry}>Try again</Button>{/if}
</EmptyState>
