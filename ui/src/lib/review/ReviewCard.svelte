<!--
@component Decides on one page's suggestions from the keyboard. Keep it mounted, and give it a new
`Checklist` for each page. Letters and signs start a tag, so they are no shortcuts around it.
-->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import X from '@lucide/svelte/icons/x';
  import { flushSync, untrack, type Snippet } from 'svelte';
  import Button from '@/components/Button.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import { isTyping } from '@/lib/keys';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import { attempt } from '@/lib/toasts.svelte';
  import type { Marks } from '@/wire/Marks';
  import type { Suggestion } from '@/wire/Suggestion';
  import { holdKeys } from './hold';
  import type { Checklist } from './checklist.svelte';
  import SuggestionLine from './SuggestionLine.svelte';
  import { TickKeys } from './tickKeys';
  import { Typing } from './typing.svelte';

  interface Props {
    checklist: Checklist;
    /** What a suggestion is called here. */
    noun?: string;
    /** Rust's `review::complete`. `taken` are the tags that the page has or would gain. */
    complete: (typed: string, taken: string[]) => Promise<Suggestion[]>;
    /** Keys are kept until it resolves, by when `checklist` should be the next page's. */
    onaccept: (marks: Marks) => Promise<unknown>;
    onskip: () => unknown;
    onnever?: (tag: string) => Promise<unknown>;
    /** Whether the page's existing tags can be taken off. */
    removable?: boolean;
    /** What the two buttons say, where that is not Accept and Skip. */
    labels?: { accept: string; skip: string };
    /** What the page is, above the suggestions. */
    children?: Snippet;
    /** More buttons, at the foot. */
    actions?: Snippet;
  }

  let { checklist, noun = 'tag', complete, onaccept, onskip, onnever, ...rest }: Props = $props();

  const id = $props.id();
  const DIGITS = [...'123456789'];
  const TOOL = { variant: 'ghost', size: 'small', tabindex: -1 } as const;
  let input = $state<HTMLInputElement>();
  let list = $state<HTMLElement>();
  const kept = $derived(checklist.existing.filter((tag) => !checklist.removed.includes(tag)));
  const typing = new Typing((typed) =>
    complete(typed, [...kept, ...checklist.chosen.map(({ tag }) => tag)]),
  );
  const tickKeys = new TickKeys();
  const completing = $derived(typing.lines.length > 0);

  $effect(() => {
    void checklist;
    untrack(() => {
      tickKeys.settle();
      const focused = document.activeElement;
      if (focused === input || !isTyping(focused)) stopTyping();
    });
  });

  const move = (next: () => unknown): Promise<unknown> => attempt(() => holdKeys(next));
  const accept = (): Promise<unknown> => move(() => onaccept(checklist.marks));

  function stopTyping(): void {
    typing.text = '';
    list?.focus({ preventScroll: true });
  }

  function take(line: Suggestion | undefined): void {
    if (line) checklist.add(line);
    stopTyping();
  }

  function whenCompleted(act: () => void): void {
    const { pending } = typing;
    if (pending) void move(() => pending.then(act));
    else act();
  }

  /** A tag that is still in the field is part of what the button accepts. */
  function acceptWithTyped(): void {
    whenCompleted(() => {
      take(typing.literal);
      void accept();
    });
  }

  async function never(index: number): Promise<void> {
    const line = checklist.lines[index];
    if (!line || !onnever) return;
    await onnever(line.offer.tag);
    line.mark = 'rejected';
  }

  function step(cursor: number, key: string, count: number): number {
    return (cursor + (key === 'ArrowUp' ? -1 : 1) + count) % (count || 1);
  }

  function handleFieldKey(event: KeyboardEvent): void {
    const { key } = event;
    if (event.isComposing || event.defaultPrevented) return;
    if (key === 'Escape') stopTyping();
    else if (!typing.text.trim()) {
      if (key !== 'Enter') return;
      void accept();
    } else if (key === 'Enter') whenCompleted(() => take(typing.lines[typing.cursor]));
    else if (key === ',') whenCompleted(() => take(typing.literal));
    else if (key === 'ArrowUp' || key === 'ArrowDown') {
      whenCompleted(() => (typing.cursor = step(typing.cursor, key, typing.lines.length)));
    } else return;
    event.preventDefault();
  }

  function handleAnyKey(event: KeyboardEvent): void {
    const { key, target } = event;
    // A key that is held down must not accept page after page.
    if (key === 'Enter' && event.repeat) return event.preventDefault();
    const isElsewhere = isTyping(target) || (target as Element).closest('dialog, [role=menu]');
    const isChord =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    if (isElsewhere || event.getModifierState(key) || key === 'Shift') return;
    if (isChord || !/^([^\s?]|Dead|Process)$/u.test(key)) {
      // A space after a digit only says that what follows is no part of it.
      if (key === ' ' && tickKeys.areFresh) event.preventDefault();
      tickKeys.settle();
    } else if (!tickKeys.take(key, checklist)) startTyping(event);
  }

  /** The key then lands in the field, after any digits that led up to it. */
  function startTyping(event: KeyboardEvent): void {
    typing.text = tickKeys.asText();
    if (event.key === ',') {
      event.preventDefault();
      return whenCompleted(() => take(typing.literal));
    }
    flushSync();
    input?.focus();
    input?.setSelectionRange(typing.text.length, typing.text.length);
    // No shortcut may take it first.
    event.stopImmediatePropagation();
  }

  useShortcuts('Suggestions', [
    { keys: 'Enter', label: 'Accept what is ticked, and go on', run: accept },
    {
      keys: DIGITS,
      shownAs: '1–9',
      label: 'Tick or untick; unticking rejects',
      run: (digit) => checklist.toggle(Number(digit) - 1),
    },
    { keys: '0', label: 'Untick all', run: () => checklist.untickAll() },
    {
      keys: 'a',
      shownAs: 'A–Z',
      label: 'Type one as it is spelled, also 3d or .net',
      run: () => input?.focus(),
    },
    {
      keys: ['ArrowUp', 'ArrowDown'],
      label: 'Choose a line',
      run: (key) => (checklist.cursor = step(checklist.cursor, key, checklist.lines.length)),
    },
    {
      keys: 'Space',
      label: 'Tick or untick the line',
      run: () => checklist.toggle(checklist.cursor),
    },
    {
      keys: ['-', 'Delete'],
      label: 'Reject the line',
      run: () => checklist.reject(checklist.cursor),
    },
    {
      keys: ['shift+Delete', 'shift+Backspace'],
      label: 'Never suggest the line, for any page',
      when: () => onnever !== undefined,
      run: () => holdKeys(() => never(checklist.cursor)),
    },
    { keys: 'ArrowRight', label: 'Skip, rejecting nothing', run: () => move(onskip) },
  ]);

  function tool(act: () => unknown): (event: MouseEvent) => void {
    return (event) => {
      event.stopPropagation();
      void attempt(act);
    };
  }

  /** A click must not leave the focus on a button, which would then take Enter for itself. */
  function keepFocus(event: MouseEvent): void {
    if ((event.target as Element).closest('button, li')) event.preventDefault();
  }
</script>

<svelte:window onkeydowncapture={handleAnyKey} />

<div class="review-card" role="presentation" onmousedown={keepFocus}>
  {@render rest.children?.()}

  <div class="field row wrap">
    {#each kept as tag (tag)}
      {const remove = (): unknown => (checklist.removed = [...checklist.removed, tag])}
      <TagChip {tag} muted onremove={rest.removable ? remove : undefined} />
    {/each}
    {#each checklist.chosen as { tag, new: isNew } (tag)}
      <TagChip {tag} {isNew} onremove={() => checklist.drop(tag)} />
    {/each}
    <input
      bind:this={input}
      bind:value={typing.text}
      class="bare"
      role="combobox"
      aria-label="Add a {noun}"
      aria-autocomplete="list"
      aria-controls={id}
      aria-expanded={completing}
      aria-activedescendant={completing ? `${id}-${typing.cursor}` : undefined}
      placeholder="Just type to add a {noun}"
      spellcheck="false"
      autocomplete="off"
      autocapitalize="off"
      onkeydown={handleFieldKey}
      oninput={({ currentTarget }) => currentTarget.value === '' && stopTyping()}
    />
  </div>

  <ul
    bind:this={list}
    {id}
    role="listbox"
    tabindex="0"
    aria-label={completing ? 'Completions' : 'Suggestions'}
    aria-multiselectable={!completing}
    aria-activedescendant={checklist.lines.length > 0 ? `${id}-${checklist.cursor}` : undefined}
  >
    {#if completing}
      {#each typing.lines as suggestion, index (suggestion.tag)}
        <SuggestionLine
          id="{id}-{index}"
          {suggestion}
          chord={index === typing.cursor ? '↵' : suggestion === typing.literal ? ',' : undefined}
          active={index === typing.cursor}
          onpick={() => take(suggestion)}
        />
      {/each}
    {:else}
      {#each checklist.lines as { offer, mark }, index (index)}
        <SuggestionLine
          id="{id}-{index}"
          suggestion={offer}
          {mark}
          chord={DIGITS[index]}
          active={index === checklist.cursor}
          onpick={() => checklist.toggle(index)}
        >
          <Button
            {...TOOL}
            icon={X}
            label="Reject {offer.tag}"
            keys="-"
            onclick={tool(() => checklist.reject(index))}
          />
          {#if onnever}
            <Button
              {...TOOL}
              icon={Ban}
              label="Never suggest {offer.tag}"
              keys="shift+Delete"
              onclick={tool(() => never(index))}
            />
          {/if}
        </SuggestionLine>
      {:else}
        <li class="none faint" role="presentation">
          Nothing to suggest here. Type a {noun}, or skip the page.
        </li>
      {/each}
    {/if}
  </ul>

  <footer class="row">
    <div class="row grow">{@render rest.actions?.()}</div>
    <Button keys="ArrowRight" onclick={() => move(onskip)}>{rest.labels?.skip ?? 'Skip'}</Button>
    <Button variant="primary" keys="Enter" onclick={acceptWithTyped}>
      {checklist.chosen.length > 0
        ? `${rest.labels?.accept ?? 'Accept'} ${checklist.chosen.length}`
        : (rest.labels?.accept ?? 'Add none')}
    </Button>
  </footer>
</div>

<style>
  .review-card {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    min-width: 0;
    min-height: 0;
  }
  .field {
    flex: none;
    gap: var(--space-1);
    min-height: 38px;
    padding: 7px var(--space-2);
  }
  input.bare,
  input.bare:focus {
    flex: 1 1 170px;
    width: 0;
    height: 22px;
    padding: 0 var(--space-1);
  }
  ul {
    /* Room for nine lines, so that the buttons stay put from page to page. */
    flex: 0 1 342px;
    min-height: 76px;
    overflow-y: auto;
    outline: none;
  }
  .none {
    padding: var(--space-5);
    text-align: center;
  }
  footer {
    flex: none;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
