/**
 * Digits and `-` mark lines, and can also start a tag, as in `3d`. They mark at once; if the tag
 * goes on without a pause, the marks are taken back and the keys become its start.
 */
import type { Checklist } from './checklist.svelte';

const PAUSE_MS = 800;

export class TickKeys {
  #keys = '';
  #pressed = 0;
  #restore = (): void => {};

  /** Whether one was pressed a moment ago. */
  get areFresh(): boolean {
    return this.#keys !== '' && performance.now() - this.#pressed < PAUSE_MS;
  }

  /** Notes the key if it is to mark a line. False if it can only be text, as the 0 of `2024` is. */
  take(key: string, checklist: Checklist): boolean {
    if (!/^[\d-]$/.test(key)) return false;
    if (!this.areFresh) [this.#keys, this.#restore] = ['', checklist.snapshot()];
    else if (key === '0' || Number(key) > checklist.lines.length) return false;
    [this.#keys, this.#pressed] = [this.#keys + key, performance.now()];
    return true;
  }

  /** Takes back the marks of the fresh keys, and gives those as text. */
  asText(): string {
    const text = this.areFresh ? this.#keys : '';
    if (text) this.#restore();
    this.settle();
    return text;
  }

  /** The keys so far were marks. */
  settle(): void {
    this.#keys = '';
  }
}
