/** What the owner has made of a proposed starting tag, until it is saved. */
import { SvelteSet } from 'svelte/reactivity';
import type { StarterChoices } from '@/wire/StarterChoices';
import type { StarterProposal } from '@/wire/StarterProposal';

export type Verdict = 'keep' | 'drop';

export class Draft {
  readonly proposal: StarterProposal;
  /** The examples that were unticked. */
  readonly wrong = new SvelteSet<number>();
  name = $state('');
  verdict = $state<Verdict>();

  constructor(proposal: StarterProposal) {
    this.proposal = proposal;
    this.name = proposal.tag;
  }

  get pages(): number[] {
    return this.proposal.examples.map(({ id }) => id).filter((id) => !this.wrong.has(id));
  }

  /** A tag with no example left has nothing to be learned from, and cannot be kept. */
  decide(verdict: Verdict | undefined): void {
    this.verdict = verdict === 'keep' && this.pages.length === 0 ? undefined : verdict;
  }

  toggle(example: number): void {
    const id = this.proposal.examples[example]?.id;
    if (id !== undefined && !this.wrong.delete(id)) this.wrong.add(id);
    this.decide(this.verdict);
  }
}

export function choicesOf(drafts: Draft[]): StarterChoices {
  const given = (verdict: Verdict): Draft[] => drafts.filter((draft) => draft.verdict === verdict);
  return {
    kept: given('keep').map(({ proposal, name, pages, wrong }) => ({
      proposed: proposal.tag,
      name: name.trim() || proposal.tag,
      pages,
      wrong: [...wrong],
    })),
    dropped: given('drop').map(({ proposal }) => proposal.tag),
  };
}
