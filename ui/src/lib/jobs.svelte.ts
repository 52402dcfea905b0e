/** The long work that is running in Rust. */
import type { JobStatus } from '@/wire/JobStatus';
import { call } from './api';

class Jobs {
  all = $state.raw<JobStatus[]>([]);

  /** The running job of this kind, for a screen that shows its progress in place. */
  find(kind: string): JobStatus | undefined {
    return this.all.find((job) => job.kind === kind);
  }

  async cancel(job: JobStatus): Promise<void> {
    await call('jobs_cancel', { id: job.id });
  }
}

export const jobs = new Jobs();
