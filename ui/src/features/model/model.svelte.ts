/** The language model's state, shared by the offer and by Settings. */
import { call, failureOf } from '@/lib/api';
import { Remembered } from '@/lib/remembered.svelte';
import { toast } from '@/lib/toasts.svelte';
import type { ModelStatus } from '@/wire/ModelStatus';

class Model {
  status = $state.raw<ModelStatus>();
  /** Why the last attempt failed. */
  trouble = $state<string>();
  declined = new Remembered('model-declined', false);

  async look(): Promise<void> {
    await this.#then(() => Promise.resolve());
  }

  /** Downloads the model, or takes it from a folder. */
  async install(from?: string): Promise<void> {
    await this.#then(async () => {
      await call('model_install', { from });
      toast('The language model is installed. Suggestions improve as it reads your pages.');
    });
  }

  async remove(): Promise<void> {
    this.declined.value = true;
    await this.#then(() => call('model_remove'));
  }

  async #then(work: () => Promise<void>): Promise<void> {
    this.trouble = undefined;
    try {
      await work();
      this.status = await call('model_status');
    } catch (thrown) {
      const { code, message } = failureOf(thrown);
      if (code !== 'cancelled') this.trouble = message;
    }
  }
}

export const model = new Model();
