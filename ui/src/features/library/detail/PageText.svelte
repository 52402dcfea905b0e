<!--
@component One text of a page, edited in place. It is saved on leaving the field.
Mount it afresh for each page.
-->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { SavedPage } from '@/wire/SavedPage';
  import { edit } from '../actions';

  interface Props {
    page: SavedPage;
    field: 'url' | 'title' | 'description' | 'notes';
    label: string;
    placeholder?: string;
  }

  let { page, field, label, placeholder }: Props = $props();

  /** Prose is also saved during a pause, so that closing the window cannot lose much of it. */
  const PAUSE_MS = 2000;
  const [id, name] = untrack(() => [page.id, field] as const);
  const isProse = name === 'notes' || name === 'description';
  const stored = $derived(page[name] ?? '');
  let area = $state<HTMLTextAreaElement>();
  let text = $state(untrack(() => stored));
  let isUnsaved = false;
  let pause: ReturnType<typeof setTimeout> | undefined;

  $effect(() => {
    void stored;
    // What is stored is trimmed, and must not take a space from under the caret.
    untrack(() => {
      if (!isUnsaved && stored !== text.trim()) text = stored;
    });
  });
  onDestroy(save);

  export function focus(): void {
    area?.focus();
    area?.select();
  }

  function type(typed: string): void {
    text = isProse ? typed : typed.replace(/\s*\n\s*/g, ' ');
    isUnsaved = true;
    clearTimeout(pause);
    if (isProse) pause = setTimeout(save, PAUSE_MS);
  }

  async function save(): Promise<void> {
    clearTimeout(pause);
    if (!isUnsaved) return;
    isUnsaved = false;
    if (!(await edit([id], { [name]: text })) && area && !isProse) text = stored;
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Escape' && !isProse) [text, isUnsaved] = [stored, false];
    else if (event.key !== 'Escape' && (event.key !== 'Enter' || isProse)) return;
    event.preventDefault();
    area?.blur();
  }
</script>

<!-- The copy in `data-text` gives the field its height, and shows until the field has the focus. -->
<div class={name} data-text={text}>
  <textarea
    bind:this={area}
    bind:value={() => text, type}
    rows="1"
    dir={name === 'url' ? 'ltr' : 'auto'}
    aria-label={label}
    {placeholder}
    readonly={page.trashed}
    spellcheck={isProse}
    onblur={save}
    onkeydown={handleKey}></textarea>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    margin: 0 -7px;
  }
  div::after {
    content: attr(data-text) ' ';
    overflow: hidden;
    white-space: pre-wrap;
    unicode-bidi: plaintext;
    pointer-events: none;
  }
  div:focus-within::after {
    visibility: hidden;
  }
  /* A textarea cannot end in an ellipsis. Borders stand in for padding, which would show a further line. */
  div:not(:focus-within)::after {
    display: -webkit-box;
    padding-block: 0;
    border-block-width: 3px;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines, 14);
    line-clamp: var(--lines, 14);
  }
  textarea,
  div::after {
    grid-area: 1 / 1;
    min-height: 0;
    max-height: calc(var(--lines, 14) * 1lh + 6px);
    padding: 2px 6px;
    border: 1px solid transparent;
    overflow-wrap: anywhere;
    letter-spacing: inherit;
  }
  textarea {
    background: none;
    resize: none;
  }
  textarea:not(:focus) {
    overflow: hidden;
    color: transparent;
  }
  textarea:hover:not(:read-only) {
    background: var(--hover);
  }
  textarea:focus:not(:read-only) {
    border-color: var(--accent);
    background: var(--surface);
  }
  .title {
    --lines: 5;
    font-size: 16px;
    font-weight: 600;
    letter-spacing: -0.01em;
    line-height: 1.35;
  }
  .url {
    color: var(--text-faint);
    font-size: var(--text-sm);
    word-break: break-all;
  }
  .url:not(:focus-within) {
    --lines: 2;
  }
  .description {
    color: var(--text-soft);
  }
  .description:not(:focus-within) {
    --lines: 5;
  }
</style>
