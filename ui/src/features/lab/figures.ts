/** From a report to what the charts draw. */
import type { LabMeasures } from '@/wire/LabMeasures';
import type { LabOutcome } from '@/wire/LabOutcome';
import type { LabScores } from '@/wire/LabScores';
import type { Method } from '@/wire/Method';

/** How many suggestions a page are compared, as in the first paper. */
export const USUAL_TAGS = 5;

export type Measure = Exclude<keyof LabMeasures, 'tags'>;

/** Which of the hidden pages are counted. */
export type Scope = 'all' | 'linked';

/** One line of a chart. `look` chooses its colour and its marker. */
export interface Series {
  name: string;
  look: number;
  values: number[];
  dashed?: boolean;
}

/** A method's result, with its entry in the catalogue and the look that it has in every chart. */
export interface Contender {
  method: Method;
  look: number;
  scores: LabScores;
  seconds: number;
}

export function contendersOf(outcomes: LabOutcome[], methods: Method[], scope: Scope): Contender[] {
  return methods.flatMap((method, look) => {
    const outcome = outcomes.find((it) => it.method === method.name);
    if (!outcome) return [];
    const seconds = outcome.learn_seconds + outcome.suggest_seconds;
    return [{ method, look, scores: outcome[scope] ?? outcome.all, seconds }];
  });
}

export function measure(scores: LabScores, name: Measure, tags = USUAL_TAGS): number {
  return scores.at[tags - 1]?.[name] ?? 0;
}

/** The best first. */
export function ranked(contenders: Contender[], by: Measure): Contender[] {
  return contenders.toSorted((a, b) => measure(b.scores, by) - measure(a.scores, by));
}

export function colourOf(look: number): string {
  return `var(--series-${look + 1})`;
}

/** Round marks from 0 that reach `most`, which is at most 1. */
export function ticksTo(most: number): number[] {
  const step = [0.01, 0.02, 0.05, 0.1].find((size) => most <= 5 * size) ?? 0.2;
  const steps = Math.max(1, Math.ceil(most / step - 1e-9));
  return Array.from({ length: steps + 1 }, (_, index) => index * step);
}

export function formatScore(score: number): string {
  return score.toFixed(2);
}

export function formatSeconds(seconds: number): string {
  if (seconds < 0.001) return '< 1 ms';
  return seconds < 0.9995 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
}

/** Stops at equal distances along an axis. */
export function evenly(labels: string[]): { label: string; at: number }[] {
  const last = labels.length - 1;
  return labels.map((label, index) => ({ label, at: last > 0 ? index / last : 0.5 }));
}
