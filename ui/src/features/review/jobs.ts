/** The long rankings that a screen starts. */
import { onDestroy } from 'svelte';
import { jobs } from '@/lib/jobs.svelte';

/** Review by tag and bulk accept share it. What it has done is kept for next time. */
export const FORECAST_JOB = 'review-forecast';

/** Stops the job of this kind when the calling component goes. */
export function useCancelOnLeave(kind: string): void {
  onDestroy(() => {
    const job = jobs.find(kind);
    if (job) void jobs.cancel(job);
  });
}
