/** The pages that are ticked in a list. With none ticked, actions go to the page under the cursor. */
import type { Results } from './results.svelte';

export class Selection {
  #results: Results;
  #ids = $state.raw<readonly number[]>([]);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is replaced, never altered.
  #ticked: ReadonlySet<number> = $derived(new Set(this.#ids));
  /** The row from which Shift extends. */
  #origin = 0;
  /** Counts changes, so that a slow answer cannot overwrite a later choice. */
  #turn = 0;

  constructor(results: Results) {
    this.#results = results;
  }

  get size(): number {
    return this.#ids.length;
  }

  get targets(): number[] {
    const { current } = this.#results;
    return this.size > 0 || !current ? [...this.#ids] : [current.id];
  }

  has(id: number | undefined): boolean {
    return id !== undefined && this.#ticked.has(id);
  }

  clear(): void {
    this.#set([]);
    this.#origin = this.#results.cursor;
  }

  toggle(row: number): void {
    const id = this.#results.at(row)?.id;
    if (id === undefined) return;
    this.#set(this.has(id) ? this.#ids.filter((other) => other !== id) : [...this.#ids, id]);
    this.#origin = row;
  }

  /** Notes that the cursor left `from` for another row, by a click or a key. */
  async picked(from: number, event: MouseEvent | KeyboardEvent): Promise<void> {
    const row = this.#results.cursor;
    const isClick = event instanceof MouseEvent;
    if (event.shiftKey) {
      if (this.size === 0) this.#origin = from;
      const [first, last] = [Math.min(this.#origin, row), Math.max(this.#origin, row)];
      await this.#select(this.#results.ids(first, last + 1));
    } else if (isClick && (event.ctrlKey || event.metaKey)) {
      if (this.size === 0 && from !== row) this.toggle(from);
      this.toggle(row);
    } else if (isClick) this.clear();
  }

  selectAll(): Promise<void> {
    return this.#select(this.#results.allIds());
  }

  async #select(asked: Promise<number[]>): Promise<void> {
    const turn = ++this.#turn;
    const ids = await asked;
    if (turn === this.#turn) this.#set(ids);
  }

  #set(ids: readonly number[]): void {
    this.#turn += 1;
    this.#ids = ids;
  }
}
