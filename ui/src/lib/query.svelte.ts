/** Data that a component loads from Rust and keeps up to date. */
import { failureOf, type Failure } from './api';
import { library } from './library.svelte';
import { settled } from './settled.svelte';

export interface Query<T> {
  /** The latest answer. It stays while the next one loads, so that nothing flickers. */
  readonly value: T | undefined;
  readonly error: Failure | undefined;
  readonly loading: boolean;
  reload: () => void;
}

/** Like `load`, and loads again after every change to the library. */
export function live<T>(fetch: () => Promise<T>): Query<T> {
  return load(() => {
    void library.version;
    return fetch();
  });
}

/** So that in a large library, slow counting does not compete with the next key. */
const QUIET_FOR_EACH_MS_OF_WORK = 10;
const LONGEST_QUIET_MS = 1500;

/** Like `live`, for what is slow and not urgent: it waits until a run of changes has ended. */
export function liveAtLeisure<T>(fetch: () => Promise<T>): Query<T> {
  let took = 0;
  const patience = (): number => Math.min(took * QUIET_FOR_EACH_MS_OF_WORK, LONGEST_QUIET_MS);
  const version = settled(() => library.version, patience);
  return load(() => {
    void version.value;
    const start = performance.now();
    return fetch().finally(() => (took = performance.now() - start));
  });
}

/**
 * Calls `fetch` now, and again when state that it reads before its first `await` changes.
 * One call runs at a time, and a burst of changes costs one further call.
 * Call it while a component is being set up.
 */
export function load<T>(fetch: () => Promise<T>): Query<T> {
  let value = $state.raw<T>();
  let error = $state.raw<Failure>();
  let loading = $state(true);
  let round = $state(0);
  let running = false;
  let outdated = false;

  async function run(): Promise<void> {
    running = loading = true;
    outdated = false;
    try {
      value = await fetch();
      error = undefined;
    } catch (thrown) {
      error = failureOf(thrown);
    }
    running = false;
    if (outdated) round += 1;
    else loading = false;
  }

  $effect(() => {
    void round;
    if (running) outdated = true;
    else void run();
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
    get loading() {
      return loading;
    },
    reload: () => (round += 1),
  };
}
