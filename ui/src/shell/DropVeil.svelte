<!-- @component Shows what a drop would do while files hover over the window, and hands them on. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { TauriEvent } from '@tauri-apps/api/event';
  import { useEvent } from '@/lib/api';
  import { dropTarget } from '@/lib/drop.svelte';
  import { attempt } from '@/lib/toasts.svelte';

  let hovering = $state(false);
  const target = $derived(dropTarget());

  useEvent<{ paths: string[] }>(TauriEvent.DRAG_ENTER, ({ paths }) => {
    hovering = paths.length > 0;
  });
  useEvent(TauriEvent.DRAG_LEAVE, () => (hovering = false));
  useEvent<{ paths: string[] }>(TauriEvent.DRAG_DROP, ({ paths }) => {
    hovering = false;
    if (paths.length > 0) void attempt(() => target?.take(paths));
  });
</script>

{#if hovering && target}
  <div><Download size={32} /><strong>{target.label}</strong></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 10;
    inset: var(--space-3);
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-3);
    border: 2px dashed var(--accent);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--accent-soft) 92%, transparent);
    color: var(--accent-text);
    font-size: var(--text-xl);
    pointer-events: none;
  }
</style>
