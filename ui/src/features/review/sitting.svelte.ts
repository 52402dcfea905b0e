/** The page queue as the window sees it. Rust keeps its order; this keeps what is on the cards. */
import { call, failureOf, type Failure } from '@/lib/api';
import { holdKeys } from '@/lib/review/hold';
import { Sheet } from '@/lib/review/sheet.svelte';
import type { Requests } from '@/wire/Requests';
import type { ReviewTurn } from '@/wire/ReviewTurn';
import type { Marks } from '@/wire/Marks';
import type { ReviewCard } from '@/wire/ReviewCard';
import type { ReviewPage } from '@/wire/ReviewPage';
import type { ReviewStanding } from '@/wire/ReviewStanding';
import { inTurn } from './turns';

/** So many pages come back from an undo or a skip just as they were left. */
const MOST_REMEMBERED = 50;

export interface Shown {
  page: ReviewPage;
  sheet: Sheet;
}

export class Sitting {
  standing = $state.raw<ReviewStanding>();
  shown = $state.raw<Shown>();
  /** The page that was decided last, unless that has been undone. */
  previous = $state.raw<Shown>();
  error = $state.raw<Failure>();
  #remembered: Shown[] = [];
  #inTurn = inTurn();

  async open(request: Parameters<Requests['review_open']>[0]): Promise<void> {
    this.error = undefined;
    await this.step(() => call('review_open', request)).catch(
      (thrown) => (this.error = failureOf(thrown)),
    );
  }

  /** Sends a request that answers with the next turn, and shows that. */
  step(send: () => Promise<ReviewTurn>): Promise<void> {
    return this.#inTurn(async () => {
      const { standing, card } = await send();
      this.standing = standing;
      const shown = card ? this.#recall(card) : undefined;
      if (shown?.page.id === this.previous?.page.id) this.previous = undefined;
      this.shown = shown;
    });
  }

  async decide(marks: Marks): Promise<void> {
    const decided = this.shown;
    if (!decided) return;
    await this.step(() => call('review_decide', { page: decided.page.id, marks }));
    this.previous = decided;
  }

  /** Takes in a change to the library. The card stays as it is for as long as it is its page's turn. */
  async follow(): Promise<void> {
    await this.#inTurn(async () => {
      if (this.standing) this.standing = await call('review_standing');
    });
    // Asked in a turn of its own, as a step that was waiting may show the page by then.
    const hasMoved = await this.#inTurn(async () => {
      return this.standing !== undefined && this.standing.page !== (this.shown?.page.id ?? null);
    });
    if (hasMoved) await holdKeys(() => this.step(() => call('review_turn')));
  }

  #recall({ page, offers }: ReviewCard): Shown {
    const asJson = JSON.stringify(page);
    const known = this.#remembered.find((other) => JSON.stringify(other.page) === asJson);
    if (known) return known;
    const shown = { page, sheet: new Sheet(offers, page.tags) };
    this.#remembered = [shown, ...this.#remembered].slice(0, MOST_REMEMBERED);
    return shown;
  }
}
