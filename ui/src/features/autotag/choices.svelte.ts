/** What the owner has changed of the plan. It lasts on any screen, until the plan is applied. */
import type { AutotagChoices } from '@/wire/AutotagChoices';
import type { Boldness } from '@/wire/Boldness';
import type { PlannedTag } from '@/wire/PlannedTag';

class Choices {
  boldness = $state<Boldness>('balanced');
  #renamed = $state.raw<AutotagChoices['renamed']>({});
  #dropped = $state.raw<string[]>([]);

  get value(): AutotagChoices {
    return { boldness: this.boldness, renamed: this.#renamed, dropped: this.#dropped };
  }

  get isEdited(): boolean {
    return this.#dropped.length + Object.keys(this.#renamed).length > 0;
  }

  rename({ proposed }: PlannedTag, name: string): void {
    this.#renamed = { ...this.#renamed, ...Object.fromEntries(proposed.map((it) => [it, name])) };
  }

  /** Gives a renamed or merged tag its proposed names back. */
  unrename({ proposed }: PlannedTag): void {
    const others = Object.entries(this.#renamed).filter(([tag]) => !proposed.includes(tag));
    this.#renamed = Object.fromEntries(others);
  }

  toggleDropped({ proposed, dropped }: PlannedTag): void {
    const others = this.#dropped.filter((tag) => !proposed.includes(tag));
    this.#dropped = dropped ? others : [...others, ...proposed];
  }

  reset(): void {
    [this.#renamed, this.#dropped] = [{}, []];
  }
}

export const choices = new Choices();

/** The names that the tag has replaced. */
export function formerNames({ tag, proposed }: PlannedTag): string[] {
  return proposed.filter((name) => name !== tag);
}
