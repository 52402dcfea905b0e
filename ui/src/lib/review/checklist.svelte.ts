/** One page's suggestions, and the owner's marks on them. The lines never move. */
import type { Marks } from '@/wire/Marks';
import type { Offer } from '@/wire/Offer';
import type { Suggestion } from '@/wire/Suggestion';

export interface Line {
  readonly offer: Offer;
  mark: 'open' | 'ticked' | 'rejected';
}

export class Checklist {
  readonly lines: Line[];
  /** The tags that the page has already. */
  readonly existing: readonly string[];
  typed = $state.raw<Suggestion[]>([]);
  /** Those of `existing` that are to come off. */
  removed = $state.raw<string[]>([]);
  cursor = $state(0);

  constructor(offers: Offer[], existing: readonly string[] = []) {
    this.lines = $state(offers.map((offer) => ({ offer, mark: offer.ticked ? 'ticked' : 'open' })));
    this.existing = existing;
  }

  /** The tags that the page would gain. */
  get chosen(): Suggestion[] {
    return [...this.#marked('ticked'), ...this.typed];
  }

  /** For Rust's `Marks::decision`, which says what they accept and reject. */
  get marks(): Marks {
    const names = (list: Suggestion[]): string[] => list.map(({ tag }) => tag);
    return {
      ticked_at_first: names(this.lines.map(({ offer }) => offer).filter(({ ticked }) => ticked)),
      ticked: names(this.#marked('ticked')),
      rejected: [...names(this.#marked('rejected')), ...this.removed],
      typed: names(this.typed),
    };
  }

  get isEdited(): boolean {
    const isAsOffered = ({ mark, offer }: Line): boolean =>
      mark === (offer.ticked ? 'ticked' : 'open');
    return this.typed.length + this.removed.length > 0 || !this.lines.every(isAsOffered);
  }

  /** Gives a function that puts the lines' marks back as they are now. */
  snapshot(): () => void {
    const [cursor, marks] = [this.cursor, this.lines.map((line) => [line, line.mark] as const)];
    return () => {
      this.cursor = cursor;
      for (const [line, mark] of marks) line.mark = mark;
    };
  }

  toggle(index: number): void {
    this.#mark(index, (line) => (line.mark === 'ticked' ? unticked(line) : 'ticked'));
  }

  /** Rejects the line or, if it is rejected already, puts it back as it came. */
  reject(index: number): void {
    this.#mark(index, ({ mark, offer }) => {
      if (mark !== 'rejected') return 'rejected';
      return offer.ticked ? 'ticked' : 'open';
    });
  }

  untickAll(): void {
    for (const line of this.lines) if (line.mark === 'ticked') line.mark = unticked(line);
  }

  /** Takes a typed tag. One that is among the suggestions is ticked there. */
  add(suggestion: Suggestion): void {
    const isIt = (tag: string): boolean => tag.toLowerCase() === suggestion.tag.toLowerCase();
    const line = this.lines.find(({ offer }) => isIt(offer.tag));
    if (line)
      Object.assign(line, { mark: 'ticked', offer: { ...line.offer, tag: suggestion.tag } });
    else if (this.existing.some(isIt)) this.removed = this.removed.filter((tag) => !isIt(tag));
    else if (!this.typed.some(({ tag }) => isIt(tag))) this.typed = [...this.typed, suggestion];
  }

  /** Takes back one of `chosen`. */
  drop(tag: string): void {
    this.typed = this.typed.filter((other) => other.tag !== tag);
    this.toggle(this.lines.findIndex(({ offer }) => offer.tag === tag));
  }

  #mark(index: number, next: (line: Line) => Line['mark']): void {
    const line = this.lines[index];
    if (!line) return;
    line.mark = next(line);
    this.cursor = index;
  }

  #marked(wanted: Line['mark']): Offer[] {
    return this.lines.filter(({ mark }) => mark === wanted).map(({ offer }) => offer);
  }
}

function unticked({ offer }: Line): Line['mark'] {
  return offer.ticked ? 'rejected' : 'open';
}
