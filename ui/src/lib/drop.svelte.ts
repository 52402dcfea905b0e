/** Who takes the files and links that are dropped on the window. */
import { onMount } from 'svelte';

export interface DropTarget {
  kind: 'files' | 'links';
  /** Shown while they hover over the window, such as "Drop to import". */
  label: string;
  take: (dropped: string[]) => unknown;
}

let targets = $state.raw<DropTarget[]>([]);

function useDrop(target: DropTarget): void {
  onMount(() => {
    targets = [target, ...targets];
    return () => (targets = targets.filter((other) => other !== target));
  });
}

/** Takes dropped files while the calling component is mounted. A screen wins over an overlay. */
export function useFileDrop(label: string, take: (paths: string[]) => unknown): void {
  useDrop({ kind: 'files', label, take });
}

/** Like `useFileDrop`, for web links dragged from a browser. */
export function useLinkDrop(label: string, take: (urls: string[]) => unknown): void {
  useDrop({ kind: 'links', label, take });
}

export function dropTarget(kind: DropTarget['kind']): DropTarget | undefined {
  return targets.find((target) => target.kind === kind);
}
