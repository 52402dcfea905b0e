/** A tag that is being typed on a review card, and its completions. */
import { attempt } from '@/lib/toasts.svelte';
import type { Suggestion } from '@/wire/Suggestion';

export class Typing {
  lines = $state.raw<Suggestion[]>([]);
  cursor = $state(0);
  /** Until the lines for the present text have come. */
  pending: Promise<void> | undefined;
  #text = $state('');
  #complete: (typed: string) => Promise<Suggestion[]>;

  constructor(complete: (typed: string) => Promise<Suggestion[]>) {
    this.#complete = complete;
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    this.cursor = 0;
    this.pending = text.trim() ? this.#ask(text) : undefined;
    if (!this.pending) this.lines = [];
  }

  /** The line for just what was typed. */
  get literal(): Suggestion | undefined {
    const typed = this.#text.trim().replace(/\s+/g, ' ').toLowerCase();
    return this.lines.find(({ tag }) => tag.toLowerCase() === typed) ?? this.lines[0];
  }

  async #ask(text: string): Promise<void> {
    const lines = await attempt(() => this.#complete(text));
    if (text !== this.#text) return;
    this.lines = lines ?? [];
    this.pending = undefined;
  }
}
