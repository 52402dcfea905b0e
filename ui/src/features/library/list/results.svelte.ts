/** The pages that a search finds: the rows in view, and the cursor among them. */
import { untrack } from 'svelte';
import { call } from '@/lib/api';
import { live, type Query } from '@/lib/query.svelte';
import { Remembered } from '@/lib/remembered.svelte';
import type { Listing } from '@/wire/Listing';
import type { ListingRows } from '@/wire/ListingRows';
import type { SearchHit } from '@/wire/SearchHit';

export type Search = Omit<Listing, 'held'>;

/** Rows are loaded in blocks of this many, with one to spare on each side. */
const BLOCK = 16;
const FIRST_ROWS = 3 * BLOCK;

const lastSeen = new Remembered<{ query: string; id: number } | null>('library-cursor', null);

export class Results {
  cursor = $state(0);
  /** The page under the cursor, also when its row is scrolled away. */
  current = $state.raw<SearchHit>();
  readonly status: Query<void>;

  #search: () => Search | undefined;
  #answer = $state.raw<ListingRows & { search: Search; start: number }>();
  #start = $state(0);
  #end = $state(FIRST_ROWS);
  #held = $state.raw<Listing['held']>(null);
  /** The page that the cursor follows when the list changes around it. */
  #anchor: { id: number; row: number } | undefined;

  /** `search` gives nothing while it is not yet known, and the same object until it changes. */
  constructor(search: () => Search | undefined) {
    this.#search = search;
    $effect.pre(() => {
      const query = search()?.query;
      untrack(() => this.#startOver(query));
    });
    this.status = live(() => this.#load());
    $effect(() => this.#follow());
  }

  /** Undefined until the first answer. */
  get total(): number | undefined {
    return this.#answer?.total;
  }

  /** The terms that are empty or not understood. */
  get unclear(): ListingRows['unclear'] {
    return this.#answer?.unclear ?? [];
  }

  /** Whether words were searched for, and found little. */
  get isShort(): boolean {
    return this.#answer?.is_short ?? false;
  }

  get listing(): Listing | undefined {
    const search = this.#search();
    return search && { ...search, held: this.#held };
  }

  /** Whether the rows are those of the present search, and not still those of the last. */
  get isFresh(): boolean {
    return this.#answer !== undefined && this.#answer.search === this.#search();
  }

  at(row: number): SearchHit | undefined {
    return this.#answer?.hits[row - this.#answer.start];
  }

  iconOf(id: number): string | undefined {
    return this.#answer?.icons[id];
  }

  moveTo(row: number): void {
    this.cursor = Math.max(0, Math.min(row, (this.total ?? 0) - 1));
  }

  show(start: number, end: number): void {
    if (!this.isFresh) return;
    this.#start = Math.max(0, Math.floor(start / BLOCK) - 1) * BLOCK;
    this.#end = Math.max(FIRST_ROWS, (Math.ceil(end / BLOCK) + 1) * BLOCK);
  }

  /** Keeps the current page in its row, though an edit may take it out of the search. */
  hold(): void {
    const id = this.current?.trashed ? undefined : this.current?.id;
    if (id !== undefined && id !== this.#held?.[0]) this.#held = [id, this.cursor];
  }

  async ids(start: number, end: number): Promise<number[]> {
    const { listing } = this;
    return listing ? call('search_ids', { listing, start, end }) : [];
  }

  async allIds(): Promise<number[]> {
    const { listing } = this;
    return listing ? call('search_select_all', { listing }) : [];
  }

  #startOver(query: string | undefined): void {
    const seen = lastSeen.value;
    const resumes = !this.#answer && seen !== null && seen.query === query;
    this.#anchor = resumes ? { id: seen.id, row: 0 } : undefined;
    [this.cursor, this.#start, this.#end, this.#held] = [0, 0, FIRST_ROWS, null];
  }

  async #load(): Promise<void> {
    const [search, listing, start, end] = [this.#search(), this.listing, this.#start, this.#end];
    if (!search || !listing) return;
    const cursor = untrack(() => this.cursor);
    const current = this.#anchor?.row === cursor ? this.#anchor.id : null;
    const rows = await call('search_rows', { listing, start, end, current });
    this.#answer = { ...rows, search, start };
    if (!this.isFresh) return;
    const followed = this.cursor === cursor ? rows.current_row : null;
    this.moveTo(followed ?? this.cursor);
    if (current !== null && followed !== null) this.#anchor = { id: current, row: followed };
  }

  #follow(): void {
    const hit = this.at(this.cursor);
    if (!this.#answer || !this.isFresh || (!hit && this.#answer.total > 0)) return;
    this.current = hit;
    this.#anchor = hit && { id: hit.id, row: this.cursor };
    lastSeen.value = hit ? { query: this.#answer.search.query, id: hit.id } : null;
  }
}
