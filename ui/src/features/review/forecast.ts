/** The ranking of many pages that review by tag and bulk accept share. */
import { onDestroy } from 'svelte';
import { jobs } from '@/lib/jobs.svelte';

export const FORECAST_JOB = 'review-forecast';

/** Stops the ranking when the calling component goes. What it has done is kept for next time. */
export function useForecast(): void {
  onDestroy(() => {
    const job = jobs.find(FORECAST_JOB);
    if (job) void jobs.cancel(job);
  });
}
