<!-- @component Shows what a drop would do while files or links hover over the window, and hands them on. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { TauriEvent } from '@tauri-apps/api/event';
  import { useEvent } from '@/lib/api';
  import { dropTarget, type DropTarget } from '@/lib/drop.svelte';
  import { attempt } from '@/lib/toasts.svelte';

  const isLink = (item: string): boolean => /^https?:\/\//i.test(item);

  let hovering = $state.raw<string[]>([]);
  /** Tauri gives a link as a path, percent-decoded; these are the same links as they were written. */
  let uris: string[] = [];
  const targetOf = (items: string[]): DropTarget | undefined =>
    items.length > 0 ? dropTarget(items.every(isLink) ? 'links' : 'files') : undefined;
  const target = $derived(targetOf(hovering));

  useEvent<string[]>('uris-dragged', (dragged) => (uris = dragged));
  useEvent<{ paths: string[] }>(TauriEvent.DRAG_ENTER, ({ paths }) => (hovering = paths));
  useEvent(TauriEvent.DRAG_LEAVE, () => (hovering = []));
  useEvent<{ paths: string[] }>(TauriEvent.DRAG_DROP, ({ paths }) => {
    hovering = [];
    const target = targetOf(paths);
    void attempt(() => target?.take(target.kind === 'links' ? uris : paths));
  });
</script>

{#if target}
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
