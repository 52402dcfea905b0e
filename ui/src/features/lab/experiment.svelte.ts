/** The Lab's tests. They outlive the screen, so that leaving it loses neither a run nor a result. */
import { call, failureOf, type Failure } from '@/lib/api';
import { library } from '@/lib/library.svelte';
import type { LabReport } from '@/wire/LabReport';
import type { LabRequest } from '@/wire/LabRequest';

class Experiment {
  /** The last test that was finished, and what it was asked. */
  result = $state.raw<{ request: LabRequest; report: LabReport; version: number }>();
  failure = $state.raw<Failure>();
  running = $state(false);

  readonly isStale = $derived(this.result !== undefined && this.result.version !== library.version);

  async run(request: LabRequest): Promise<void> {
    if (this.running) return;
    const { version } = library;
    this.running = true;
    this.failure = undefined;
    try {
      this.result = { request, version, report: await call('lab_evaluate', { request }) };
    } catch (thrown) {
      const failure = failureOf(thrown);
      if (failure.code !== 'cancelled') this.failure = failure;
    }
    this.running = false;
  }
}

export const comparison = new Experiment();
export const sweep = new Experiment();
