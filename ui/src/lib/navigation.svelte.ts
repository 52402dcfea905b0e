/** Which screen is showing, with what parameters, and the way back. */
import { Remembered } from './remembered.svelte';

export type Params = Record<string, string | undefined>;

export interface Place {
  screen: string;
  params: Params;
}

export const HOME = 'library';

const current = new Remembered<Place>('place', { screen: HOME, params: {} });
const behind: Place[] = [];
const ahead: Place[] = [];

export function place(): Place {
  return current.value;
}

export function navigate(screen: string, params: Params = {}): void {
  behind.push(current.value);
  ahead.length = 0;
  current.value = { screen, params };
}

/** Changes some of the current screen's parameters without adding a step to go back to. */
export function setParams(params: Params): void {
  const { screen, params: before } = current.value;
  current.value = { screen, params: { ...before, ...params } };
}

/** Opens the Library screen on a search. */
export function showSearch(query: string): void {
  navigate(HOME, { query });
}

/** Opens the Library screen on one page. */
export function showPage(id: number): void {
  showSearch(`id:${id}`);
}

export function goBack(): void {
  step(behind, ahead);
}

export function goForward(): void {
  step(ahead, behind);
}

function step(from: Place[], to: Place[]): void {
  const next = from.pop();
  if (!next) return;
  to.push(current.value);
  current.value = next;
}
