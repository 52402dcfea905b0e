<!-- @component A running job: what it is doing, how far it is, and a button to cancel it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { formatNumber } from '@/lib/format';
  import { jobs } from '@/lib/jobs.svelte';
  import type { JobStatus } from '@/wire/JobStatus';
  import Button from './Button.svelte';
  import Progress from './Progress.svelte';

  let { job }: { job: JobStatus } = $props();
</script>

<div class="job stack small">
  <div class="row">
    <strong class="grow truncate">{job.title}</strong>
    <Button
      variant="ghost"
      size="small"
      icon={X}
      label="Cancel: {job.title}"
      disabled={job.cancelled}
      onclick={() => jobs.cancel(job)}
    />
  </div>
  <Progress label={job.title} done={job.done} total={job.total} />
  <div class="row faint">
    <span class="grow truncate">{job.cancelled ? 'Stopping…' : job.stage}</span>
    {#if job.total}
      <span class="number">{formatNumber(job.done)} of {formatNumber(job.total)}</span>
    {/if}
  </div>
</div>

<style>
  .job {
    gap: var(--space-1);
    width: 100%;
  }
</style>
