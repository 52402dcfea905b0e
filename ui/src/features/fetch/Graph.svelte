<!-- @component A page in the middle of its relatives. The lists below it serve keyboards and screen readers. -->
<script lang="ts">
  import { showPage } from '@/lib/navigation.svelte';
  import type { Relative } from '@/wire/Relative';

  interface Props {
    relatives: Relative[];
    links: [number, number][];
    marked: number | undefined;
  }

  let { relatives, links, marked = $bindable() }: Props = $props();

  const ROW_HEIGHT = 26;
  /** How far the nodes stand from the middle, in percent of the width. */
  const REACH = 15;
  const rows = $derived(Math.ceil(relatives.length / 2));

  /** Two arcs, right and left, with a row for each label. Places are in percent. */
  const nodes = $derived(
    relatives.map((relative, index) => {
      const isRight = index < rows;
      const [row, count] = isRight ? [index, rows] : [index - rows, relatives.length - rows];
      const y = (100 * (row + 0.5)) / count;
      const bulge = Math.sqrt(1 - ((y - 50) / 54) ** 2);
      return { ...relative, isRight, x: 50 + (isRight ? REACH : -REACH) * bulge, y };
    }),
  );
  const nodeOf = (id: number): (typeof nodes)[number] | undefined =>
    nodes.find((it) => it.id === id);
</script>

<div class="graph" aria-hidden="true">
  <div class="plot" style:height="{Math.max(2, rows) * ROW_HEIGHT}px">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      {#each links as [one, other] (`${one} ${other}`)}
        {const [from, to] = $derived([nodeOf(one), nodeOf(other)])}
        <line
          class={['among', { marked: one === marked || other === marked }]}
          x1={from?.x}
          y1={from?.y}
          x2={to?.x}
          y2={to?.y}
        />
      {/each}
      {#each nodes as { id, tie, x, y } (id)}
        <line class={[tie, { marked: id === marked }]} x1="50" y1="50" x2={x} y2={y} />
      {/each}
    </svg>
    <span class="dot middle"></span>
    {#each nodes as { id, url, title, tie, isRight, x, y } (id)}
      <button
        type="button"
        tabindex="-1"
        class={['row', tie, { left: !isRight, marked: id === marked }]}
        title={title || url}
        style:top="{y}%"
        style:left={isRight ? `calc(${x}% - 4px)` : 0}
        style:right={isRight ? 0 : `calc(${100 - x}% - 4px)`}
        onclick={() => showPage(id)}
        onpointerenter={() => (marked = id)}
        onpointerleave={() => (marked = undefined)}
      >
        <span class="dot"></span>
        <bdi class="truncate">{title || url}</bdi>
      </button>
    {/each}
  </div>
</div>

<style>
  .graph {
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .plot {
    position: relative;
  }
  svg {
    width: 100%;
    height: 100%;
  }
  line {
    stroke: var(--accent);
    vector-effect: non-scaling-stroke;
  }
  line.similar {
    stroke: var(--text-faint);
    stroke-dasharray: 2 3;
  }
  line.among {
    stroke: var(--line-strong);
  }
  line.marked {
    stroke-width: 2;
  }
  button {
    position: absolute;
    gap: 5px;
    height: 22px;
    translate: 0 -50%;
    color: var(--text-soft);
    font-size: var(--text-xs);
    cursor: pointer;
  }
  button.left {
    flex-direction: row-reverse;
  }
  button.marked {
    color: var(--accent-text);
  }
  .dot {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--accent);
  }
  .similar .dot {
    border: 1.5px solid var(--text-faint);
    background: var(--sunken);
  }
  .middle {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 14px;
    height: 14px;
    translate: -50% -50%;
    box-shadow: 0 0 0 4px var(--accent-soft);
  }
</style>
