/** Short messages at the foot of the window. */
import { failureOf } from './api';

export interface Toast {
  message: string;
  tone: 'plain' | 'bad';
  action?: { label: string; run: () => unknown };
}

const MOST_AT_ONCE = 3;
let toasts = $state.raw<Toast[]>([]);

export function shownToasts(): Toast[] {
  return toasts;
}

export function toast(message: string, action?: Toast['action']): Toast {
  return show({ message, tone: 'plain', action });
}

/** Says what went wrong. Cancelling is the user's own doing, so it is no error. */
export function toastError(error: unknown): void {
  const { code, message } = failureOf(error);
  if (code !== 'cancelled') show({ message, tone: 'bad' });
}

/** Runs `work`; if it fails, shows why and gives `undefined`. */
export async function attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    toastError(error);
    return undefined;
  }
}

export function dismiss(gone: Toast): void {
  toasts = toasts.filter((other) => other !== gone);
}

function show(added: Toast): Toast {
  const others = toasts.filter((other) => other.message !== added.message);
  toasts = [...others, added].slice(-MOST_AT_ONCE);
  return added;
}
