<!-- @component Tries one setting of one method at several values, and draws the scores. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import JobProgress from '@/components/JobProgress.svelte';
  import Notice from '@/components/Notice.svelte';
  import Section from '@/components/Section.svelte';
  import Select from '@/components/Select.svelte';
  import { jobs } from '@/lib/jobs.svelte';
  import type { LabSplit } from '@/wire/LabSplit';
  import type { Method } from '@/wire/Method';
  import { sweep } from './experiment.svelte';
  import { evenly, formatScore, measure, type Scope } from './figures';
  import LineChart from './LineChart.svelte';

  let { methods, split, scope }: { methods: Method[]; split: LabSplit; scope: Scope } = $props();

  const options = $derived(
    methods.flatMap((method) =>
      method.settings.map((setting) => ({
        value: `${method.name} ${setting.name}`,
        label: `${method.title}: ${setting.title.toLowerCase()}`,
        method,
        setting,
      })),
    ),
  );
  const swept = $derived.by(() => {
    const request = sweep.result?.request;
    if (request?.split !== split) return undefined;
    return options.find(
      (it) => it.value === `${request.methods[0]?.method} ${request.sweep?.setting}`,
    );
  });
  let picked = $state<string>();
  const chosen = $derived(options.find((it) => it.value === picked) ?? swept ?? options[0]);
  const job = $derived(jobs.find('lab-sweep'));

  function run(): void {
    if (!chosen) return;
    void sweep.run({
      split,
      methods: [{ method: chosen.method.name, settings: {} }],
      sweep: { setting: chosen.setting.name, values: [] },
    });
  }
</script>

<Section
  title="Sweep a setting"
  description="Runs one method again and again, with different values of one setting."
>
  {#snippet actions()}
    <Select
      label="Setting to sweep"
      {options}
      value={chosen?.value ?? ''}
      onchange={(value) => (picked = value)}
    />
    <Button disabled={sweep.running} onclick={run}>Sweep</Button>
  {/snippet}
  {#if job}
    <div class="card"><JobProgress {job} /></div>
  {:else if sweep.failure}
    <Notice tone="bad">{sweep.failure.message}</Notice>
  {:else if swept && sweep.result}
    {const outcomes = $derived(sweep.result.report.outcomes)}
    {const scores = $derived(outcomes.map((outcome) => outcome[scope] ?? outcome.all))}
    <div class="card stack">
      {#if scores.some((it) => it.answered > 0)}
        <LineChart
          title={swept.label}
          axis={swept.setting.title}
          stops={evenly(outcomes.map((outcome) => outcome.settings[swept.setting.name] ?? ''))}
          series={[
            { name: 'Cosine', look: 0, values: scores.map((it) => measure(it, 'cosine')) },
            { name: 'F1', look: 1, values: scores.map((it) => measure(it, 'f1')) },
          ]}
          format={formatScore}
          legend
        />
        <p class="soft">{swept.setting.description}.</p>
      {:else}
        <p class="soft">
          {swept.method.title} had nothing to go on in this library, whatever the setting.
        </p>
      {/if}
    </div>
  {/if}
</Section>
