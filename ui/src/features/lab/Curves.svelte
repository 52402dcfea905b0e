<!-- @component Precision and recall against the number of suggestions, for the chosen methods. -->
<script lang="ts">
  import { formatPercent } from '@/lib/format';
  import { evenly, ranked, type Contender, type Measure, type Series } from './figures';
  import LineChart from './LineChart.svelte';
  import Swatch from './Swatch.svelte';

  let { contenders }: { contenders: Contender[] } = $props();
  const toggled = $state<Record<string, boolean>>({});

  // Nine lines are a tangle, so at first only the best of each kind is drawn.
  const leaders = $derived(
    ranked(contenders, 'f1').filter(
      (it, index, all) =>
        it.scores.answered > 0 &&
        all.findIndex(({ method }) => method.basis === it.method.basis) === index,
    ),
  );
  const shown = $derived(
    contenders.filter((it) => toggled[it.method.name] ?? leaders.includes(it)),
  );
  const stops = $derived(evenly(contenders[0]?.scores.at.map(({ tags }) => String(tags)) ?? []));

  function lines(name: Measure): Series[] {
    return shown.map(({ method, look, scores }) => ({
      name: method.title,
      look,
      values: scores.at.map((measures) => measures[name]),
    }));
  }
</script>

<div class="row wrap" role="group" aria-label="Methods in the charts">
  {#each contenders as contender (contender.method.name)}
    {const isShown = $derived(shown.includes(contender))}
    <button
      type="button"
      class="row small"
      aria-pressed={isShown}
      onclick={() => (toggled[contender.method.name] = !isShown)}
    >
      <Swatch look={contender.look} />{contender.method.title}
    </button>
  {/each}
</div>
<div class="pair">
  <div class="card">
    <LineChart
      title="Precision"
      axis="Suggestions"
      {stops}
      series={lines('precision')}
      format={formatPercent}
    />
  </div>
  <div class="card">
    <LineChart
      title="Recall"
      axis="Suggestions"
      {stops}
      series={lines('recall')}
      format={formatPercent}
    />
  </div>
</div>

<style>
  button {
    gap: 6px;
    height: var(--control-sm);
    padding: 0 var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    color: var(--text-faint);
  }
  button:hover {
    border-color: var(--line-strong);
  }
  button[aria-pressed='true'] {
    border-color: var(--line-strong);
    background: var(--pressed);
    color: var(--text);
  }
  button[aria-pressed='false'] :global(svg) {
    opacity: 0.35;
  }
</style>
