/** The page queue as the window sees it. Rust keeps its order; this keeps what is on the cards. */
import { SvelteMap } from 'svelte/reactivity';
import { call, failureOf, type Failure } from '@/lib/api';
import { holdKeys } from '@/lib/review/hold';
import { Checklist } from '@/lib/review/checklist.svelte';
import type { Requests } from '@/wire/Requests';
import type { ReviewTurn } from '@/wire/ReviewTurn';
import type { Marks } from '@/wire/Marks';
import type { ReviewCard } from '@/wire/ReviewCard';
import type { ReviewPage } from '@/wire/ReviewPage';
import type { QueueStatus } from '@/wire/QueueStatus';
import { serially } from './serially';

/** So many pages come back from an undo or a skip just as they were left. */
const MOST_REMEMBERED = 50;

export interface Shown {
  page: ReviewPage;
  checklist: Checklist;
}

/** The cards that were marked and then left undecided. They last on any screen. */
const edited = new SvelteMap<string, Shown>();

export class Queue {
  status = $state.raw<QueueStatus>();
  shown = $state.raw<Shown>();
  /** The page that was decided last, unless that has been undone. */
  previous = $state.raw<Shown>();
  error = $state.raw<Failure>();
  #remembered: Shown[] = [];
  #serially = serially();

  async open(request: Parameters<Requests['review_open']>[0]): Promise<void> {
    this.error = undefined;
    await this.step(() => call('review_open', request)).catch(
      (thrown) => (this.error = failureOf(thrown)),
    );
  }

  /** Sends a request that answers with the next turn, and shows that. */
  step(send: () => Promise<ReviewTurn>): Promise<void> {
    return this.#serially(async () => {
      const { status, card } = await send();
      this.keepMarks();
      this.status = status;
      const shown = card ? this.#recall(card) : undefined;
      if (shown?.page.id === this.previous?.page.id) this.previous = undefined;
      this.shown = shown;
    });
  }

  async decide(marks: Marks): Promise<void> {
    const decided = this.shown;
    if (!decided) return;
    await this.step(() => call('review_decide', { page: decided.page.id, marks }));
    edited.delete(keyOf(decided.page));
    this.previous = decided;
  }

  /** Call it before the card on show goes. */
  keepMarks(): void {
    if (this.shown?.checklist.isEdited) edited.set(keyOf(this.shown.page), this.shown);
    else if (this.shown) edited.delete(keyOf(this.shown.page));
  }

  /** Takes in a change to the library. The card stays as it is for as long as it is its page's turn. */
  async follow(): Promise<void> {
    await this.#serially(async () => {
      if (this.status) this.status = await call('review_status');
    });
    // Asked in a turn of its own, as a step that was waiting may show the page by then.
    const hasMoved = await this.#serially(async () => {
      return this.status !== undefined && this.status.page !== (this.shown?.page.id ?? null);
    });
    if (hasMoved) await holdKeys(() => this.step(() => call('review_turn')));
  }

  #recall({ page, offers }: ReviewCard): Shown {
    const shown = edited.get(keyOf(page)) ??
      this.#remembered.find((other) => JSON.stringify(other.page) === JSON.stringify(page)) ?? {
        page,
        checklist: new Checklist(offers, confirmedTags(page)),
      };
    this.#remembered = [shown, ...this.#remembered].slice(0, MOST_REMEMBERED);
    return shown;
  }
}

function confirmedTags({ tags, unconfirmed }: ReviewPage): string[] {
  return tags.filter((tag) => !unconfirmed.some((guess) => guess.tag === tag));
}

/** Marks outlast a redoing of the page's automatic tags, but not a decision made elsewhere. */
function keyOf(page: ReviewPage): string {
  return JSON.stringify([page.id, confirmedTags(page), page.rejected]);
}
