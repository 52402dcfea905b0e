/** The owner's marks on one tag's likely pages. They last until they are accepted, on any screen. */
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { ExplainedPage } from '@/wire/ExplainedPage';
import type { TagCandidate } from '@/wire/TagCandidate';
import type { TagCandidates } from '@/wire/TagCandidates';
import type { TagDecision } from '@/wire/TagDecision';

export class TagDraft {
  readonly tag: string;
  readonly knockedOut = new SvelteSet<number>();
  /** Loaded as their rows are drawn, so these are also the pages that have been shown. */
  readonly shown = new SvelteMap<number, ExplainedPage>();
  candidates = $state.raw<TagCandidates>({ pages: [], likely: 0 });
  cursor = $state(0);
  /** The line is kept by its page, in case a change to the library moves the others. */
  #linePage = $state<number>();

  constructor(tag: string) {
    this.tag = tag;
  }

  /** The place of the last page above the line. */
  readonly line = $derived.by(() => {
    const moved = this.candidates.pages.findIndex(({ page }) => page === this.#linePage);
    return moved === -1 ? this.candidates.likely - 1 : moved;
  });

  readonly taken: TagCandidate[] = $derived(
    this.candidates.pages.slice(0, this.line + 1).filter(({ page }) => !this.knockedOut.has(page)),
  );

  get isTouched(): boolean {
    return this.cursor > 0 || this.knockedOut.size > 0 || this.#linePage !== undefined;
  }

  get decision(): TagDecision {
    const taken = this.taken.map(({ page }) => page);
    const listed = this.candidates.pages.map(({ page }) => page);
    return {
      tag: this.tag,
      accepted: taken.filter((page) => this.shown.has(page)),
      unseen: taken.filter((page) => !this.shown.has(page)),
      rejected: listed.filter((page) => this.knockedOut.has(page)),
    };
  }

  /** Going past the line takes it along. */
  moveTo(index: number): void {
    this.cursor = Math.max(0, Math.min(this.candidates.pages.length - 1, index));
    if (this.cursor > this.line) this.drawLine(this.cursor);
  }

  drawLine(index: number): void {
    this.#linePage = this.candidates.pages[index]?.page;
  }

  knockOut(index: number): void {
    const page = this.candidates.pages[index]?.page;
    if (page !== undefined && !this.knockedOut.delete(page)) this.knockedOut.add(page);
  }
}

const drafts = new SvelteMap<string, TagDraft>();

export function draftFor(tag: string, candidates: TagCandidates): TagDraft {
  const draft = drafts.get(tag) ?? new TagDraft(tag);
  drafts.set(tag, draft);
  draft.candidates = candidates;
  draft.cursor = Math.max(0, Math.min(draft.cursor, candidates.pages.length - 1));
  return draft;
}

export function discardDraft(tag: string): void {
  drafts.delete(tag);
}
