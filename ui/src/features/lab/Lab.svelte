<!-- @component The Lab: tests every method on the owner's own tags. -->
<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import JobProgress from '@/components/JobProgress.svelte';
  import Screen from '@/components/Screen.svelte';
  import Select from '@/components/Select.svelte';
  import { call } from '@/lib/api';
  import { jobs } from '@/lib/jobs.svelte';
  import { load } from '@/lib/query.svelte';
  import { Remembered } from '@/lib/remembered.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { LabSplit } from '@/wire/LabSplit';
  import { comparison } from './experiment.svelte';
  import ChatRecord from '../chat/ChatRecord.svelte';
  import Findings from './Findings.svelte';

  const SPLITS: { value: LabSplit; label: string }[] = [
    { value: 'scattered', label: 'Hide scattered pages' },
    { value: 'newest', label: 'Hide the newest pages' },
  ];

  const methods = load(() => call('lab_methods'));
  const split = new Remembered<LabSplit>('lab.split', 'scattered');
  const job = $derived(jobs.find('lab'));
  const { result, failure, running, isStale } = $derived(comparison);

  function run(): void {
    void comparison.run({ split: split.value, methods: [], sweep: null });
  }

  useShortcuts('Lab', [{ keys: 'r', label: 'Run the test', run }]);
</script>

<Screen
  title="Lab"
  subtitle={isStale && !running ? 'The library has changed since this test' : ''}
  layout="wide"
>
  {#snippet actions()}
    <Select
      label="Pages to hide"
      options={SPLITS}
      disabled={running}
      bind:value={split.value}
      onchange={() => result && run()}
    />
    {#if result}<Button keys="r" disabled={running} onclick={run}>Run again</Button>{/if}
  {/snippet}

  {#if methods.error}
    <ErrorState error={methods.error} onretry={methods.reload} />
  {:else if running}
    <EmptyState
      icon={FlaskConical}
      title="Testing on your library"
      message="You can go on working meanwhile."
    >
      <div class="job">
        {#if job}<JobProgress {job} />{/if}
      </div>
    </EmptyState>
  {:else if failure?.code === 'invalid'}
    <EmptyState icon={FlaskConical} title="Too few tags to test on" message={failure.message}>
      <Button onclick={run}>Try again</Button>
    </EmptyState>
  {:else if failure}
    <ErrorState title="The test could not be run" error={failure} onretry={run} />
  {:else if result && methods.value}
    <div class="sheet">
      <Findings report={result.report} methods={methods.value} /><ChatRecord />
    </div>
  {:else if !result}
    <EmptyState
      icon={FlaskConical}
      title="See what works on your library"
      message="The Lab hides the tags of a fifth of your tagged pages, and has each method try to find them again. Nothing in your library changes."
    >
      <Button variant="primary" keys="r" onclick={run}>Run the test</Button>
    </EmptyState>
  {/if}
</Screen>

<style>
  .sheet {
    width: 100%;
    max-width: 1040px;
    margin: 0 auto;
  }
  .job {
    width: 320px;
    min-height: 64px;
    text-align: left;
  }
</style>
