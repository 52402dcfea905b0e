/** A value that follows another once that has stopped changing, for work too slow for every step. */
import { untrack } from 'svelte';

const QUIET_MS = 150;

/** Call it while a component is being set up. */
export function settled<T>(read: () => T): { readonly value: T } {
  const latest = $derived.by(read);
  let value = $state.raw(untrack(read));

  $effect(() => {
    const next = latest;
    const timer = setTimeout(() => (value = next), QUIET_MS);
    return () => clearTimeout(timer);
  });

  return {
    get value() {
      return value;
    },
  };
}
