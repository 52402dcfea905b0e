<!-- @component Exports the library, or the pages of a search, and says what to do with the file. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Checkbox from '@/components/Checkbox.svelte';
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

  const destinations = load(() => call('export_destinations'));
  const format = new Remembered<ExportFormat>('export-format', 'jsonl');
  const chosen = $derived(destinations.value?.find((it) => it.format === format.value));
  let onlyChanged = $state(false);
  const query = $derived((onlyChanged ? 'is:changed ' : '') + (scope?.query ?? ''));
  const request = $derived({ query, format: format.value });
  const preview = load(() => call('export_preview', request));
  const outcome = $derived(preview.loading ? undefined : preview.value);
  const error = $derived(destinations.error ?? preview.error);
  let exported = $state<{ pages: string; path: string }>();

  async function run(): Promise<void> {
    if (!chosen) return;
    const { extension, steps } = chosen;
    const file_name = `bookmarks.${extension}`;
    const path = await pickSavePath({ title: 'Export bookmarks', file_name });
    if (!path) return;
    const pages = plural(await call('export_write', { ...request, path }), 'page');
    if (steps.length > 0) {
      exported = { pages, path };
    } else {
      transfer.close();
      toast(`Exported ${pages}`);
    }
  }
</script>

{#snippet steps()}
  <ol class="stack">
    {#each chosen?.steps ?? [] as step (step)}<li>{step}</li>{/each}
  </ol>
{/snippet}

{#if exported}
  <Dialog
    title="Exported {exported.pages}"
    description={exported.path}
    onclose={() => transfer.close()}
    onsubmit={() => transfer.close()}
  >
    {@render steps()}
    {#snippet footer()}
      <Button type="submit" variant="primary">Done</Button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog
    title={scope ? `Export ${plural(scope.count, 'page')}` : 'Export the library'}
    description="Where are the bookmarks going?"
    size="large"
    onclose={() => transfer.close()}
    onsubmit={() => attempt(run)}
  >
    <div class="columns">
      <div role="radiogroup" aria-label="Destination">
        {#each destinations.value ?? [] as destination (destination.format)}
          <label class="row">
            <input
              type="radio"
              name="format"
              checked={destination === chosen}
              onchange={() => (format.value = destination.format)}
              {@attach (radio) => void (radio.checked && radio.focus())}
            />
            <span class="grow">{destination.title}</span>
            <code class="faint">.{destination.extension}</code>
          </label>
        {/each}
      </div>
      <div class="stack">
        {#if chosen}
          <p><strong>{chosen.purpose}</strong></p>
          {#if chosen.warning}<Notice tone="warn">{chosen.warning}</Notice>{/if}
          {#if chosen.steps.length > 0}{@render steps()}{/if}
        {/if}
        <Checkbox
          label="Only what changed"
          hint="Pages that differ from what their browser, service or file last said"
          bind:checked={onlyChanged}
        />
        {#if error}
          <Notice tone="bad">{error.message}</Notice>
        {:else if outcome}
          <Notice>
            {outcome.pages > 0
              ? `The file will hold ${plural(outcome.pages, 'page')}.`
              : 'There is no page to export.'}
            {#each outcome.remarks as remark (remark)}<p class="small soft">{remark}</p>{/each}
          </Notice>
        {/if}
      </div>
    </div>
    {#snippet footer()}
      <Button onclick={() => transfer.close()}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={!chosen || outcome?.pages === 0}>
        Export…
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: 16rem minmax(0, 1fr);
    gap: var(--space-4);
    align-items: start;
  }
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
  ol {
    gap: var(--space-2);
    margin: 0;
    padding-left: 1.5em;
    list-style: decimal;
  }
</style>
