<!-- @component Previews files, and imports them when the owner agrees. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Checkbox from '@/components/Checkbox.svelte';
  import { call, failureOf, type Failure } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { load } from '@/lib/query.svelte';
  import type { ImportReport } from '@/wire/ImportReport';
  import ImportDialog from './ImportDialog.svelte';
  import Report from './Report.svelte';
  import { defaultOptions, transfer } from './dialogs.svelte';

  let { files }: { files: string[] } = $props();

  const options = $state(defaultOptions());
  const hasSample = load(() => call('transfer_has_sample'));
  const preview = load(() => call('transfer_preview', { files, options: { ...options } }));
  let importing = $state(false);
  let result = $state.raw<ImportReport>();
  let refusal = $state.raw<Failure>();

  const failure = $derived(refusal ?? preview.error);
  const busy = $derived(importing || preview.loading);
  const action = $derived.by(() => {
    if (failure) return { label: 'Choose another file…', run: () => transfer.pickFiles() };
    const { added = 0, merged = 0, gone = 0 } = preview.value ?? {};
    const updated = merged + gone;
    if (added > 0) return { label: `Import ${plural(added, 'bookmark')}`, run };
    return { label: updated > 0 ? `Update ${plural(updated, 'bookmark')}` : 'Import anyway', run };
  });

  async function run(): Promise<void> {
    importing = true;
    try {
      result = await call('transfer_import', { files, options });
    } catch (thrown) {
      refusal = failureOf(thrown);
    }
    importing = false;
  }
</script>

<ImportDialog title="Import bookmarks" {busy} {failure} {result} {action}>
  {#if failure?.code === 'ambiguous_date' && !busy}
    <div class="row">
      <Button onclick={() => (options.date_order = 'day-first')}>The day comes first</Button>
      <Button onclick={() => (options.date_order = 'month-first')}>The month comes first</Button>
    </div>
  {:else if preview.value && !failure}
    <Report report={preview.value} isPreview />
    {#if hasSample.value}
      <Checkbox
        label="Remove the sample library"
        disabled={importing}
        bind:checked={options.remove_sample}
      />
    {/if}
  {/if}
</ImportDialog>
