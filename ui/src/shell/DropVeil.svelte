<!-- @component Shows what a drop would do while files or links hover over the window, and hands them on. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { getCurrentWebview } from '@tauri-apps/api/webview';
  import { useEvent, useListener } from '@/lib/api';
  import { dropTarget, type DropTarget } from '@/lib/drop.svelte';
  import { attempt } from '@/lib/toasts.svelte';

  const isLink = (item: string): boolean => /^https?:\/\//i.test(item);

  let hovering = $state.raw<string[]>([]);
  /** Tauri gives a link as a path, percent-decoded; these are the same links as they were written. */
  let uris: string[] = [];
  const targetOf = (items: string[]): DropTarget | undefined =>
    items.length > 0 ? dropTarget(items.every(isLink) ? 'links' : 'files') : undefined;
  const target = $derived(targetOf(hovering));

  useEvent('uris-dragged', (dragged) => (uris = dragged));
  useListener(() =>
    getCurrentWebview().onDragDropEvent(({ payload: drag }) => {
      if (drag.type === 'over') return;
      hovering = drag.type === 'enter' ? drag.paths : [];
      if (drag.type !== 'drop') return;
      const target = targetOf(drag.paths);
      void attempt(() => target?.take(target.kind === 'links' ? uris : drag.paths));
    }),
  );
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
