/** Key chords, written like `mod+shift+z`, `Enter` or `?`. `mod` is ⌘ on macOS and Ctrl elsewhere. */

export const isMac = navigator.userAgent.includes('Macintosh');

const CAPS: Record<string, string> = {
  mod: isMac ? '⌘' : 'Ctrl',
  alt: isMac ? '⌥' : 'Alt',
  shift: isMac ? '⇧' : 'Shift',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

function parts(chord: string): string[] {
  return chord.split(/\+(?=.)/);
}

/** The chord's keys as a keyboard labels them. */
export function keyCaps(chord: string): string[] {
  return parts(chord).map((key) => CAPS[key] ?? (key.length === 1 ? key.toUpperCase() : key));
}

export function matches(chord: string, event: KeyboardEvent): boolean {
  const modifiers = parts(chord);
  const key = modifiers.pop() ?? '';
  // Whether a digit or a sign needs Shift depends on the keyboard's layout.
  const shiftIsFree = /^[^a-z]$/i.test(key);
  return (
    pressed(event) === key.toLowerCase() &&
    modifiers.includes('mod') === (isMac ? event.metaKey : event.ctrlKey) &&
    modifiers.includes('alt') === event.altKey &&
    (shiftIsFree || modifiers.includes('shift') === event.shiftKey)
  );
}

function pressed(event: KeyboardEvent): string {
  if (event.key === ' ') return 'space';
  // In a layout without Latin letters, a letter's shortcut goes by the key's position.
  const isOtherScript = /^(?!\p{Script=Latin})\p{L}$/u.test(event.key);
  return (isOtherScript ? event.code.replace('Key', '') : event.key).toLowerCase();
}

export function isTyping(target: EventTarget | null): boolean {
  const fields =
    'textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=button])';
  return target instanceof Element && target.matches(fields);
}

/** Whether the focused control has its own use for this key, as a button has for Enter. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof Element) || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (key === 'Enter') return target.matches('button, a, summary');
  if (key === ' ') return target.matches('button, summary, input');
  return /^(Arrow|Home|End|Page)/.test(key) && target.matches('[type=range], [type=radio]');
}
