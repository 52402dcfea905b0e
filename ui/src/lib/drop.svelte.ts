/** Who takes files that are dropped on the window. */
import { onMount } from 'svelte';

export interface DropTarget {
  /** Shown while files hover over the window, such as "Drop to import". */
  label: string;
  take: (paths: string[]) => unknown;
}

let targets = $state.raw<DropTarget[]>([]);

/** Takes dropped files while the calling component is mounted. A screen wins over an overlay. */
export function useFileDrop(label: string, take: DropTarget['take']): void {
  const target = { label, take };
  onMount(() => {
    targets = [target, ...targets];
    return () => (targets = targets.filter((other) => other !== target));
  });
}

export function dropTarget(): DropTarget | undefined {
  return targets[0];
}
