<!-- @component The library's topic locality, and the first paper's advice for it. -->
<script lang="ts">
  import { formatNumber, plural } from '@/lib/format';
  import type { TopicLocality } from '@/wire/TopicLocality';
  import { formatScore } from './figures';

  let { locality, advice }: { locality: TopicLocality; advice: string } = $props();
</script>

<div class="card stack">
  <h3>Topic locality</h3>
  <p class="soft">
    <strong class="value number">{formatScore(locality.value)}</strong>
    {locality.high ? 'High' : 'Low'}
  </p>
  <svg height="40" aria-hidden="true">
    <rect class={{ lit: !locality.high }} y="5" width="49.7%" height="8" rx="4" />
    <rect class={{ lit: locality.high }} x="50.3%" y="5" width="49.7%" height="8" rx="4" />
    <circle cx="{100 * locality.value}%" cy="9" r="7" />
    <text y="34">0: one topic throughout</text>
    <text x="100%" y="34" text-anchor="end">1: a topic for each cluster</text>
  </svg>
  <p class="soft">
    Grouped by their words, {plural(locality.pages, 'page')} make {plural(
      locality.clusters,
      'cluster',
    )} with tags. Taking each cluster’s commonest tag as its topic, they have {formatNumber(
      locality.topics,
    )} between them. Topic locality is topics over clusters.
  </p>
  <p>{advice}</p>
</div>

<style>
  .value {
    margin-right: var(--space-1);
    color: var(--text);
    font-size: var(--text-2xl);
    letter-spacing: -0.02em;
  }
  svg {
    width: 100%;
    overflow: visible;
  }
  rect {
    fill: var(--pressed);
  }
  .lit {
    fill: var(--series-1);
    fill-opacity: 0.35;
  }
  circle {
    fill: var(--series-1);
    stroke: var(--surface);
    stroke-width: 2;
  }
  text {
    fill: var(--text-faint);
    font-size: var(--text-xs);
  }
</style>
