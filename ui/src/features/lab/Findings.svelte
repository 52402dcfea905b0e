<!-- @component A finished test: what to expect, and the charts behind it. -->
<script lang="ts">
  import Notice from '@/components/Notice.svelte';
  import Section from '@/components/Section.svelte';
  import Tabs from '@/components/Tabs.svelte';
  import { formatNumber, plural } from '@/lib/format';
  import type { LabReport } from '@/wire/LabReport';
  import type { Method } from '@/wire/Method';
  import CalibrationChart from './CalibrationChart.svelte';
  import Curves from './Curves.svelte';
  import { contendersOf, type Scope } from './figures';
  import LocalityGauge from './LocalityGauge.svelte';
  import MethodTable from './MethodTable.svelte';
  import Sweeps from './Sweeps.svelte';

  let { report, methods }: { report: LabReport; methods: Method[] } = $props();
  let scope = $state<Scope>('all');

  const { hidden, linked, tagged, tags, split, locality, with_model } = $derived(report.library);
  const contenders = $derived(contendersOf(report.outcomes, methods, scope));
  const calibration = $derived(report.outcomes.find((it) => it.calibration)?.calibration);
</script>

<div class="findings">
  <div class="stack">
    <p class="expectation" role="status">{report.expectation}</p>
    <p class="soft">
      Tagloom hid the tags of {split === 'newest' ? 'the newest' : 'a scattered'}
      {plural(hidden, 'page')}, and learned {plural(tags, 'tag')} from the other {formatNumber(
        tagged,
      )},
      {with_model ? 'with' : 'without'} the language model. A suggestion counts as right only if the page
      had that very tag.
    </p>
    {#each report.notices as notice (notice)}
      <Notice>{notice}</Notice>
    {/each}
  </div>

  <Section title="Methods side by side" description="Each gives up to five suggestions a page.">
    {#snippet actions()}
      {#if linked > 0 && linked < hidden}
        <Tabs
          label="Pages to count"
          tabs={[
            { value: 'all', label: 'All pages', count: hidden },
            { value: 'linked', label: 'Linked pages', count: linked },
          ]}
          bind:value={scope}
        />
      {/if}
    {/snippet}
    <MethodTable {contenders} />
  </Section>

  <Section
    title="From one suggestion to ten"
    description="More suggestions find more of your tags (recall), but fewer of them are right (precision)."
  >
    <Curves {contenders} />
  </Section>

  <Section title="Confidence and topics">
    <div class="pair">
      {#if calibration}<CalibrationChart {calibration} />{/if}
      {#if locality && report.advice}<LocalityGauge {locality} advice={report.advice} />{/if}
    </div>
  </Section>

  <Sweeps {methods} {split} {scope} />
</div>

<style>
  .findings {
    display: flex;
    flex-direction: column;
    gap: var(--space-6);
  }
  .expectation {
    max-width: 34em;
    font-size: var(--text-xl);
    font-weight: 600;
    letter-spacing: -0.015em;
    line-height: 1.35;
  }
  .findings :global(.pair) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(320px, 1fr));
    gap: var(--space-4);
  }
</style>
