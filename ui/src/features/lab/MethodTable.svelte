<!-- @component The methods side by side, the best first, with a bar for the chosen measure. -->
<script lang="ts">
  import { formatPercent } from '@/lib/format';
  import {
    colourOf,
    formatScore,
    formatSeconds,
    measure,
    ranked,
    ticksTo,
    type Contender,
    type Measure,
  } from './figures';
  import Swatch from './Swatch.svelte';

  const COLUMNS: { name: Measure; label: string; hint: string; format: typeof formatScore }[] = [
    {
      name: 'precision',
      label: 'Precision',
      hint: 'How many of the five suggestions are your tags',
      format: formatPercent,
    },
    {
      name: 'recall',
      label: 'Recall',
      hint: 'How many of your tags are among the five',
      format: formatPercent,
    },
    {
      name: 'cosine',
      label: 'Cosine',
      hint: 'How alike the suggestions and your tags are, from 0 to 1',
      format: formatScore,
    },
    {
      name: 'f1',
      label: 'F1',
      hint: 'Precision and recall in one figure, from 0 to 1',
      format: formatScore,
    },
  ];

  let { contenders }: { contenders: Contender[] } = $props();
  let by = $state<Measure>('f1');

  const rows = $derived(ranked(contenders, by));
  const full = $derived(ticksTo(Math.max(...rows.map((it) => measure(it.scores, by)))).at(-1) ?? 1);
</script>

<table class="number">
  <thead>
    <tr>
      <th scope="col" colspan="2">Method</th>
      {#each COLUMNS as { name, label, hint } (name)}
        <th scope="col" class="figure" aria-sort={name === by ? 'descending' : undefined}>
          <button type="button" title={hint} onclick={() => (by = name)}>{label}</button>
        </th>
      {/each}
      <th scope="col" class="figure" title="Pages that got any suggestion">Answered</th>
      <th scope="col" class="figure" title="To learn, and to answer every hidden page">Time</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { method, look, scores, seconds } (method.name)}
      <tr data-method={method.name}>
        <th scope="row" title={method.description}>
          <span class="row"><Swatch {look} />{method.title}</span>
        </th>
        <td class="bar">
          <svg height="10" aria-hidden="true">
            <rect class="track" width="100%" height="10" rx="3" />
            <rect
              width="{(100 * measure(scores, by)) / full}%"
              height="10"
              rx="3"
              style:fill={colourOf(look)}
            />
          </svg>
        </td>
        {#each COLUMNS as { name, format } (name)}
          <td class={['figure', name === by ? 'chosen' : 'soft']}>
            {format(measure(scores, name))}
          </td>
        {/each}
        <td class="figure soft">{formatPercent(scores.answered / scores.pages)}</td>
        <td class="figure soft">{formatSeconds(seconds)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th,
  td {
    white-space: nowrap;
  }
  tr > :first-child {
    padding-left: 0;
  }
  tr > :last-child {
    padding-right: 0;
  }
  tbody th {
    color: var(--text);
    font-size: inherit;
  }
  .figure {
    text-align: right;
  }
  .chosen,
  [aria-sort] {
    color: var(--text);
    font-weight: 600;
  }
  button {
    border-radius: var(--radius-sm);
  }
  button:hover {
    color: var(--text);
  }
  [aria-sort] button::before {
    content: '↓ ' / '';
  }
  .bar {
    width: 100%;
    min-width: 70px;
  }
  .bar svg {
    display: block;
    width: 100%;
  }
  .track {
    fill: var(--hover);
  }
</style>
