<!--
@component A list of any length that draws only the rows in view. Rows have one height.
It fills its parent. Bind `active` for a cursor that clicks and the arrow keys move.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';

  interface Props {
    label: string;
    count: number;
    rowHeight: number;
    row: Snippet<[index: number]>;
    /** The row under the cursor. Leave it out for a list that has no cursor. */
    active?: number;
    /** Given for a list in which many rows can be selected. */
    isSelected?: (index: number) => boolean;
    /** A click or a key moved the cursor; the event says whether Shift or Ctrl was held. */
    onpick?: (index: number, event: MouseEvent | KeyboardEvent) => void;
    /** A row was double-clicked. */
    onopen?: (index: number) => void;
    /** The rows from `start` up to `end` are being drawn: load them. */
    onrange?: (start: number, end: number) => void;
  }

  let {
    label,
    count,
    rowHeight,
    row,
    active = $bindable(),
    isSelected,
    onpick,
    onopen,
    onrange,
  }: Props = $props();

  const SPARE_ROWS = 4;
  /** Web views cannot lay out much more than this, so a longer list scrolls in proportion. */
  const MOST_PIXELS = 15_000_000;
  const id = $props.id();
  let viewport = $state<HTMLElement>();
  let scrollTop = $state(0);
  let height = $state(0);

  const hasCursor = $derived(active !== undefined);
  const fullHeight = $derived(count * rowHeight);
  const scale = $derived(Math.max(1, (fullHeight - height) / (MOST_PIXELS - height)));
  const top = $derived(Math.max(0, Math.min(scrollTop * scale, fullHeight - height)));
  const shift = $derived(top / scale - top);
  const start = $derived(Math.max(0, Math.floor(top / rowHeight) - SPARE_ROWS));
  const end = $derived(Math.min(count, Math.ceil((top + height) / rowHeight) + SPARE_ROWS));
  const indexes = $derived(Array.from({ length: end - start }, (_, at) => start + at));

  $effect(() => {
    const range = [start, end] as const;
    untrack(() => onrange?.(...range));
  });

  $effect(() => {
    const index = active;
    if (index !== undefined && height > 0) untrack(() => reveal(index));
  });

  export function focus(): void {
    viewport?.focus();
  }

  /** Scrolls just enough to show the row. */
  export function reveal(index: number): void {
    const wanted = Math.min(index * rowHeight, Math.max(top, (index + 1) * rowHeight - height));
    if (viewport && wanted !== top) viewport.scrollTop = scrollTop = Math.max(0, wanted) / scale;
  }

  function pick(index: number, event: MouseEvent | KeyboardEvent): void {
    if (!hasCursor || count === 0) return;
    const within = Math.max(0, Math.min(count - 1, index));
    active = within;
    onpick?.(within, event);
  }

  function handleKey(event: KeyboardEvent): void {
    if (active === undefined || event.target !== viewport || event.altKey) return;
    const page = Math.max(1, Math.floor(height / rowHeight) - 1);
    const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page };
    const by = { ...steps, Home: -count, End: count }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    pick(active + by, event);
  }
</script>

<!-- The role is chosen at run time, which the compiler's check cannot see. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  bind:this={viewport}
  bind:clientHeight={height}
  class="viewport"
  role={hasCursor ? 'listbox' : 'list'}
  tabindex="0"
  aria-label={label}
  aria-multiselectable={isSelected && true}
  aria-activedescendant={hasCursor ? `${id}-${active}` : undefined}
  onscroll={(event) => (scrollTop = event.currentTarget.scrollTop)}
  onkeydown={handleKey}
>
  <div class="rows" role="presentation" style:height="{Math.min(fullHeight, MOST_PIXELS)}px">
    {#each indexes as index (index)}
      <div
        id="{id}-{index}"
        class={['item', { active: index === active }]}
        role={hasCursor ? 'option' : 'listitem'}
        aria-selected={hasCursor ? (isSelected?.(index) ?? index === active) : undefined}
        aria-posinset={index + 1}
        aria-setsize={count}
        style:height="{rowHeight}px"
        style:top="{index * rowHeight + shift}px"
        onclick={(event) => pick(index, event)}
        ondblclick={() => onopen?.(index)}
      >
        {@render row(index)}
      </div>
    {/each}
  </div>
</div>

<style>
  .viewport {
    flex: 1;
    min-width: 0;
    min-height: 0;
    height: 100%;
    overflow: hidden auto;
    outline-offset: -2px;
    contain: strict;
  }
  .viewport:has(.active) {
    outline: none;
  }
  .rows {
    position: relative;
    overflow: clip;
  }
  .item {
    position: absolute;
    inset-inline: 0;
    contain: strict;
  }
  [role='option'] {
    cursor: default;
    user-select: none;
  }
  [role='option']:hover {
    background: var(--hover);
  }
  .item[aria-selected='true'] {
    background: var(--accent-soft);
  }
  .active {
    box-shadow: inset 2px 0 var(--line-strong);
  }
  .viewport:focus .active {
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
