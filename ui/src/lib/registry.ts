/** Everything that the features add to the window, in order. Read it only once the app runs. */
import type { Feature } from './feature';

type Lists = Required<Omit<Feature, 'firstRun'>>;

let features: Feature[] = [];

export function register(found: Feature[]): void {
  features = found;
}

export function registered<K extends keyof Lists>(kind: K): Lists[K][number][] {
  const order = (entry: object): number => ('order' in entry ? Number(entry.order) : 0);
  return features
    .flatMap((feature): Lists[K][number][] => feature[kind] ?? [])
    .sort((a, b) => order(a) - order(b));
}

export function firstRunScreen(): Feature['firstRun'] {
  return features.find((feature) => feature.firstRun)?.firstRun;
}
