<!-- @component A fetch that is running or paused. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Button from '@/components/Button.svelte';
  import Progress from '@/components/Progress.svelte';
  import { formatNumber, plural } from '@/lib/format';
  import { fetching } from './fetching.svelte';

  let { queued }: { queued: number } = $props();
  const job = $derived(fetching.job);
</script>

<div class="card stack" role="group" aria-label="Queue">
  <div class="row">
    <p class="grow number">
      {#if job}
        <strong>Fetching</strong>
        <span class="soft">{formatNumber(job.done)} of {plural(job.total, 'page')}</span>
      {:else}
        <strong>{plural(queued, 'page')} waiting</strong>
        <span class="soft">What has arrived is saved.</span>
      {/if}
    </p>
    <Button variant="ghost" onclick={() => fetching.cancel()}>Cancel the rest</Button>
    <Button
      variant={job ? 'secondary' : 'primary'}
      icon={job ? Pause : Play}
      onclick={() => (job ? fetching.pause() : fetching.resume())}
    >
      {job ? 'Pause' : 'Resume'}
    </Button>
  </div>
  {#if job}<Progress label="Fetching pages" done={job.done} total={job.total} />{/if}
</div>

<style>
  .card {
    background: var(--sunken);
  }
  strong {
    margin-right: var(--space-1);
  }
</style>
