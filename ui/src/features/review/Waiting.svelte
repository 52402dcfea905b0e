<!-- @component Stands in for a review that is being prepared, was stopped, or failed. -->
<script lang="ts">
  import CirclePause from '@lucide/svelte/icons/circle-pause';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import JobProgress from '@/components/JobProgress.svelte';
  import type { Failure } from '@/lib/api';
  import { jobs } from '@/lib/jobs.svelte';

  let { kind, error, onretry }: { kind: string; error?: Failure; onretry: () => void } = $props();
  const job = $derived(jobs.find(kind));
</script>

{#if job}
  <div class="waiting"><JobProgress {job} /></div>
{:else if error?.code === 'cancelled'}
  <EmptyState icon={CirclePause} title="Stopped" message="A narrower search takes less time.">
    <Button onclick={onretry}>Carry on</Button>
  </EmptyState>
{:else if error}
  <ErrorState {error} {onretry} />
{/if}

<style>
  .waiting {
    width: 320px;
    margin: auto;
    /* Quick work ends before this shows. */
    animation: appear 150ms 250ms both;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
