<!-- @component Exports the library, or the pages of a search, in a format of the owner's choice. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Notice from '@/components/Notice.svelte';
  import { call } from '@/lib/api';
  import { pickSavePath } from '@/lib/desktop';
  import type { PageScope } from '@/lib/feature';
  import { plural } from '@/lib/format';
  import { load } from '@/lib/query.svelte';
  import { Remembered } from '@/lib/remembered.svelte';
  import { attempt, toast } from '@/lib/toasts.svelte';
  import type { ExportFormat } from '@/wire/ExportFormat';
  import { transfer } from './dialogs.svelte';

  let { scope }: { scope?: PageScope } = $props();

  const choices = load(() => call('transfer_export_choices'));
  const format = new Remembered<ExportFormat>('export-format', 'jsonl');
  const chosen = $derived(choices.value?.find((choice) => choice.format === format.value));

  async function run(): Promise<void> {
    const request = { query: scope?.query ?? '', format: format.value };
    const file_name = `bookmarks.${chosen?.extension}`;
    const path = await pickSavePath({ title: 'Export bookmarks', file_name });
    if (!path) return;
    transfer.close();
    const pages = await call('transfer_export', { ...request, path });
    toast(`Exported ${plural(pages, 'page')}`);
  }
</script>

<Dialog
  title={scope ? `Export ${plural(scope.count, 'page')}` : 'Export the library'}
  description="Pages marked private, and your notes, are included."
  onclose={() => transfer.close()}
  onsubmit={() => attempt(run)}
>
  {#if choices.error}<Notice tone="bad">{choices.error.message}</Notice>{/if}
  <div role="radiogroup" aria-label="Format">
    {#each choices.value ?? [] as choice (choice.format)}
      <label class="row">
        <input
          type="radio"
          name="format"
          checked={choice === chosen}
          onchange={() => (format.value = choice.format)}
          {@attach (radio) => void (radio.checked && radio.focus())}
        />
        <span class="grow">
          <strong>{choice.title}</strong>
          <span class="small soft purpose">{choice.purpose}</span>
        </span>
        <code class="faint">.{choice.extension}</code>
      </label>
    {/each}
  </div>
  {#snippet footer()}
    <Button onclick={() => transfer.close()}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!chosen}>Export…</Button>
  {/snippet}
</Dialog>

<style>
  label {
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
  }
  label:hover {
    background: var(--hover);
  }
  label:has(:checked) {
    background: var(--accent-soft);
  }
  .purpose {
    display: block;
  }
</style>
