/** The proposed merges. One that is decided leaves the list at once, without waiting for a new search. */
import { SvelteSet } from 'svelte/reactivity';
import { call } from '@/lib/api';
import { plural } from '@/lib/format';
import { change } from '@/lib/history';
import { live } from '@/lib/query.svelte';
import type { MergeProposal } from '@/wire/MergeProposal';
import type { TagLikeness } from '@/wire/TagLikeness';

export const LIKENESSES: Record<TagLikeness, string> = {
  spelling: 'Spelling',
  plural: 'Plural',
  typo: 'Typo',
  meaning: 'Same meaning',
};

const VIEWS = { open: 'All', ...LIKENESSES, dismissed: 'Kept apart' };
type View = keyof typeof VIEWS;

function isIn(view: View, { dismissed, likeness }: MergeProposal): boolean {
  return dismissed ? view === 'dismissed' : view === 'open' || view === likeness;
}

/** The same whichever way round the pair is. */
function keyOf({ from, into }: MergeProposal): string {
  return [from.tag, into.tag].sort().join('\n');
}

export class Proposals {
  view = $state<View>('open');
  /** Whether the language model, if there is one, has had its say. */
  isComplete = $state(false);
  #withModel = $state(false);
  #changesUnderWay = $state(0);
  #decided = new SvelteSet<string>();
  #mergedAway = new SvelteSet<string>();
  #swapped = new SvelteSet<string>();

  query = live(async () => {
    const withModel = this.#withModel;
    const found = await call('vocabulary_propose_merges', { withModel });
    this.isComplete = withModel;
    this.#withModel = true;
    return found;
  });

  all = $derived(
    (this.query.value ?? [])
      .filter((pair) => !this.#decided.has(keyOf(pair)))
      .filter(
        ({ from, into }) => !this.#mergedAway.has(from.tag) && !this.#mergedAway.has(into.tag),
      )
      .map((pair) =>
        this.#swapped.has(keyOf(pair)) ? { ...pair, from: pair.into, into: pair.from } : pair,
      ),
  );

  shown = $derived(this.all.filter((pair) => isIn(this.view, pair)));

  views = $derived(
    (Object.keys(VIEWS) as View[])
      .map((value) => {
        const count = this.all.filter((pair) => isIn(value, pair)).length;
        return { value, label: VIEWS[value], count };
      })
      .filter(({ value, count }) => count > 0 || value === 'open' || value === this.view),
  );

  /** Those on show that are safe to merge together. Tags that mean the same each need a look. */
  sure = $derived(
    this.shown.filter(
      ({ likeness, dismissed }) =>
        !dismissed && likeness !== 'meaning' && (likeness !== 'typo' || this.view === 'typo'),
    ),
  );

  constructor() {
    $effect(() => {
      if (this.query.loading || this.#changesUnderWay > 0) return;
      this.#decided.clear();
      this.#mergedAway.clear();
    });
  }

  swap(pair: MergeProposal): void {
    if (!this.#swapped.delete(keyOf(pair))) this.#swapped.add(keyOf(pair));
  }

  merge(pairs: MergeProposal[]): Promise<void> {
    const merges = pairs.map(({ from, into }) => ({ from: from.tag, into: into.tag }));
    const [first, second] = merges;
    for (const { from } of merges) this.#mergedAway.add(from);
    const what = second ? plural(merges.length, 'pair') : `“${first?.from}” into “${first?.into}”`;
    return this.#decide(() => call('vocabulary_merge_all', { merges }), `Merged ${what}`);
  }

  dismiss(pair: MergeProposal): Promise<void> {
    const [one, other] = [pair.from.tag, pair.into.tag];
    this.#decided.add(keyOf(pair));
    return this.#decide(
      () => call('vocabulary_dismiss', { one, other }),
      `“${one}” and “${other}” stay apart`,
    );
  }

  async #decide(send: () => Promise<void>, message: string): Promise<void> {
    this.#changesUnderWay += 1;
    await change(send, message);
    this.query.reload();
    // The reload is under way by the next frame, and keeps the decided pairs hidden from then on.
    requestAnimationFrame(() => (this.#changesUnderWay -= 1));
  }
}
