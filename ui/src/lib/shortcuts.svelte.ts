/** The one registry of keyboard shortcuts, from which keys are handled and listed. */
import { getContext, onMount, setContext } from 'svelte';
import { attempt } from './toasts.svelte';
import { belongsToControl, isTyping, matches } from './keys';

export interface Shortcut {
  /** A chord such as `mod+z`, or several for the same thing. */
  keys: string | string[];
  label: string;
  /** Gets the chord that was pressed. */
  run: (chord: string) => unknown;
  /** While this is false, the key is left alone. */
  when?: () => boolean;
  /** Also fire in a text field. Only for chords that type and edit nothing. */
  whileTyping?: boolean;
  /** What the list of shortcuts shows in place of `keys`, such as `1–9`. */
  shownAs?: string;
  /** Left out of the list, since another line says the same. */
  unlisted?: boolean;
}

export interface ShortcutGroup {
  title: string;
  shortcuts: Shortcut[];
  layer: symbol | undefined;
}

const LAYER = Symbol();
let groups = $state.raw<ShortcutGroup[]>([]);
let layers: symbol[] = [];

/** Keeps these shortcuts active for as long as the calling component is mounted. */
export function useShortcuts(title: string, shortcuts: Shortcut[]): void {
  const group = { title, shortcuts, layer: getContext<symbol | undefined>(LAYER) };
  onMount(() => {
    groups = [group, ...groups];
    return () => (groups = groups.filter((other) => other !== group));
  });
}

/** Silences every shortcut but those of the calling dialog's children, while it is mounted. */
export function useModalLayer(): void {
  const layer = setContext(LAYER, Symbol());
  onMount(() => {
    layers.push(layer);
    return () => (layers = layers.filter((other) => other !== layer));
  });
}

/** The groups outside dialogs, the latest mounted first. */
export function shortcutGroups(): ShortcutGroup[] {
  return groups.filter((group) => !group.layer);
}

export function chordsOf(shortcut: Shortcut): string[] {
  return [shortcut.keys].flat();
}

export function handleKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || belongsToControl(event)) return;
  const typing = isTyping(event.target);
  for (const shortcut of activeShortcuts()) {
    const chord = chordsOf(shortcut).find((chord) => matches(chord, event));
    if (chord === undefined || (typing && !shortcut.whileTyping)) continue;
    event.preventDefault();
    void attempt(() => shortcut.run(chord));
    return;
  }
}

/** Does what the chord does, for the menu bar, which takes its items' keys before the page can. */
export function runChord(chord: string): void {
  const typing = isTyping(document.activeElement);
  const textCommand = { 'mod+z': 'undo', 'mod+shift+z': 'redo' }[chord];
  if (typing && textCommand) return void document.execCommand(textCommand);
  const shortcut = activeShortcuts().find((shortcut) => chordsOf(shortcut).includes(chord));
  void attempt(() => shortcut?.run(chord));
}

function activeShortcuts(): Shortcut[] {
  return groups
    .filter((group) => group.layer === layers.at(-1))
    .flatMap((group) => group.shortcuts)
    .filter((shortcut) => shortcut.when?.() ?? true);
}
