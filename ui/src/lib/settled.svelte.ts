/** A value that follows another once that has stopped changing, for work too slow for every step. */
import { untrack } from 'svelte';

const QUIET_MS = 150;

/** `patience` can ask for a longer quiet. Call it while a component is being set up. */
export function settled<T>(read: () => T, patience = (): number => 0): { readonly value: T } {
  const latest = $derived.by(read);
  let value = $state.raw(untrack(read));

  $effect(() => {
    const next = latest;
    const timer = setTimeout(() => (value = next), Math.max(QUIET_MS, patience()));
    return () => clearTimeout(timer);
  });

  return {
    get value() {
      return value;
    },
  };
}
