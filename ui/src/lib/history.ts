/** Making changes that say what they did, and taking them back. */
import type { HistoryStep } from '@/wire/HistoryStep';
import { call } from './api';
import { attempt, dismiss, toast, type Toast } from './toasts.svelte';

/** Only the latest change can be undone, so only its toast may offer to. */
let offer: Toast | undefined;

function offerOnly(message: string, label: string, run: () => unknown): void {
  withdrawOffer();
  offer = toast(message, { label, run });
}

export function withdrawOffer(): void {
  if (offer) dismiss(offer);
}

/**
 * Runs a change, then shows `message` with a button to undo it. Without a message it says nothing.
 * If it fails, shows why and gives `undefined`. A command that returns nothing gives `null`.
 */
export function change<T>(
  work: () => Promise<T>,
  message?: string | ((outcome: T) => string),
): Promise<T | undefined> {
  return attempt(async () => {
    withdrawOffer();
    const outcome = await work();
    const said = typeof message === 'function' ? message(outcome) : message;
    if (said) offerOnly(said, 'Undo', undo);
    return outcome;
  });
}

/** Says which files of a site could not follow an undo or a redo. */
export function warnOf(steps: HistoryStep[]): void {
  const [first, ...others] = steps.flatMap(({ warnings }) => warnings);
  if (first) toast(others.length > 0 ? `${first} So were ${others.length} more.` : first);
}

export function undo(): Promise<HistoryStep | undefined> {
  return attempt(async () => {
    const step = await call('history_undo');
    offerOnly(`Undone: ${step.label}`, 'Redo', redo);
    warnOf([step]);
    return step;
  });
}

export function redo(): Promise<HistoryStep | undefined> {
  return attempt(async () => {
    const step = await call('history_redo');
    offerOnly(`Redone: ${step.label}`, 'Undo', undo);
    warnOf([step]);
    return step;
  });
}
