<!-- @component Lines of values from 0 to 1. The pointer or the arrow keys read off a position. -->
<script lang="ts">
  import { colourOf, ticksTo, type Series } from './figures';
  import Marker from './Marker.svelte';
  import Swatch from './Swatch.svelte';

  interface Props {
    title: string;
    /** What runs from left to right. */
    axis: string;
    /** One for each value of a series: its name, and its place along the axis from 0 to 1. */
    stops: { label: string; at: number }[];
    /** The labels under the axis, where they are not the stops. */
    marks?: { label: string; at: number }[];
    series: Series[];
    format: (value: number) => string;
    /** The least that the vertical axis reaches. */
    reach?: number;
    legend?: boolean;
  }

  const HEIGHT = 240;
  const EDGE = { top: 10, right: 18, bottom: 42, left: 40 };

  let { title, axis, stops, marks, series, format, reach = 0, legend = false }: Props = $props();
  let width = $state(0);
  let reading = $state<number>();

  const ticks = $derived(ticksTo(Math.max(reach, ...series.flatMap((line) => line.values))));
  const places = $derived(stops.map((stop) => x(stop.at)));
  const current = $derived(Math.min(reading ?? 0, stops.length - 1));
  const readings = $derived(
    series
      .map((line) => ({ ...line, value: line.values[current] ?? 0 }))
      .sort((a, b) => b.value - a.value),
  );
  const spoken = $derived(readings.map((it) => `${it.name} ${format(it.value)}`).join(', '));

  function x(at: number): number {
    return EDGE.left + 10 + at * Math.max(0, width - EDGE.left - EDGE.right - 10);
  }

  function y(value: number): number {
    return EDGE.top + (1 - value / (ticks.at(-1) ?? 1)) * (HEIGHT - EDGE.top - EDGE.bottom);
  }

  function point(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const pointer = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const distances = places.map((place) => Math.abs(place - pointer));
    reading = distances.indexOf(Math.min(...distances));
  }

  function step(event: KeyboardEvent): void {
    const last = stops.length - 1;
    const next = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last }[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    reading = Math.max(0, Math.min(last, next));
  }
</script>

<figure class="stack">
  <figcaption class="row wrap">
    <h3 class="grow">{title}</h3>
    {#each legend ? series : [] as line (line.name)}
      <span class="row key small soft"><Swatch look={line.look} />{line.name}</span>
    {/each}
  </figcaption>
  <div
    class="plot"
    role="slider"
    tabindex="0"
    aria-label="{title} chart"
    aria-valuemin={0}
    aria-valuemax={stops.length - 1}
    aria-valuenow={current}
    aria-valuetext="{axis} {stops[current]?.label}: {spoken}"
    bind:clientWidth={width}
    onpointermove={point}
    onpointerleave={() => (reading = undefined)}
    onfocus={() => (reading ??= 0)}
    onblur={() => (reading = undefined)}
    onkeydown={step}
  >
    <svg height={HEIGHT} class="number" aria-hidden="true">
      {#each ticks as tick (tick)}
        <line class={{ base: tick === 0 }} x1={EDGE.left} x2={width} y1={y(tick)} y2={y(tick)} />
        <text x={EDGE.left - 8} y={y(tick) + 4} text-anchor="end">{format(tick)}</text>
      {/each}
      {#each marks ?? stops as mark (mark.at)}
        <text x={x(mark.at)} y={y(0) + 18} text-anchor="middle">{mark.label}</text>
      {/each}
      <text x={x(0.5)} y={HEIGHT - 4} text-anchor="middle">{axis}</text>
      {#if reading !== undefined}
        <line class="base" x1={places[current]} x2={places[current]} y1={EDGE.top} y2={y(0)} />
      {/if}
      {#each series.toReversed() as line (line.name)}
        <polyline
          points={line.values.map((value, index) => `${places[index]},${y(value)}`).join(' ')}
          class={{ dashed: line.dashed }}
          style:stroke={colourOf(line.look)}
        />
        {#each line.dashed ? [] : line.values as value, index (index)}
          <Marker look={line.look} x={places[index] ?? 0} y={y(value)} />
        {/each}
      {/each}
    </svg>
    {#if reading !== undefined}
      {const place = $derived(places[current] ?? 0)}
      <div class={['popup small number', { before: place > width / 2 }]} style:left="{place}px">
        <p class="faint">{axis}: {stops[current]?.label}</p>
        {#each readings as { name, look, value } (name)}
          <p class="row">
            <Swatch {look} /><span class="grow">{name}</span><strong>{format(value)}</strong>
          </p>
        {/each}
      </div>
    {/if}
  </div>
</figure>

<style>
  figure {
    gap: var(--space-2);
  }
  .key {
    gap: 6px;
    margin-left: var(--space-2);
  }
  .plot {
    position: relative;
    border-radius: var(--radius-sm);
  }
  .plot > svg {
    display: block;
    width: 100%;
  }
  line {
    stroke: var(--line);
    shape-rendering: crispEdges;
  }
  .base {
    stroke: var(--line-strong);
  }
  text {
    fill: var(--text-faint);
    font-size: var(--text-xs);
  }
  polyline {
    fill: none;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .dashed {
    stroke-width: 1.5;
    stroke-dasharray: 4 4;
  }
  .popup {
    position: absolute;
    z-index: 1;
    top: var(--space-2);
    min-width: 170px;
    padding: var(--space-2) var(--space-3);
    translate: var(--space-3);
    white-space: nowrap;
    pointer-events: none;
  }
  .before {
    translate: calc(-100% - var(--space-3));
  }
</style>
