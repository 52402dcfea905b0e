/** Keeps keys that are pressed while the next thing to decide on is still on its way. */
import { flushSync, tick } from 'svelte';

/** How long what has arrived is on show before the kept keys act on it. */
const GLANCE_MS = 200;

let kept: KeyboardEvent[] = [];
let waits = 0;

// Added before any component's listener, so that none sees a key until it is played.
addEventListener('keydown', keep, true);
addEventListener('pointerdown', drop, true);

/**
 * Runs `work`, which changes what is on show. Keys pressed meanwhile are played, in order, once the
 * result has been drawn. A failure, a click or Escape drops them.
 */
export async function holdKeys(work: () => unknown): Promise<void> {
  waits += 1;
  try {
    await work();
  } catch (error) {
    drop();
    throw error;
  } finally {
    await tick();
    await new Promise(requestAnimationFrame);
    if (kept.length > 0) await new Promise((resume) => setTimeout(resume, GLANCE_MS));
    waits -= 1;
    release();
  }
}

function keep(event: KeyboardEvent): void {
  if (waits === 0 || event.isComposing) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.key === 'Escape') drop();
  else if (!event.repeat && !event.getModifierState(event.key)) kept.push(event);
}

function drop(): void {
  kept = [];
}

/** Stops at a key that starts another wait; the end of that wait carries on. */
function release(): void {
  while (waits === 0) {
    const event = kept.shift();
    if (!event) return;
    const target = document.activeElement ?? document.body;
    if (target.dispatchEvent(new KeyboardEvent('keydown', event))) edit(event);
    flushSync();
  }
}

/** A played key has no default action, so its typing is done here. */
function edit({ key, ctrlKey, metaKey }: KeyboardEvent): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement) || ctrlKey || metaKey) return;
  if (key === 'Backspace') field.value = [...field.value].slice(0, -1).join('');
  else if ([...key].length === 1) field.value += key;
  field.dispatchEvent(new InputEvent('input', { bubbles: true }));
}
