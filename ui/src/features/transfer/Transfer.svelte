<!-- @component The import and export dialogs, and the keys and drops that open them. -->
<script lang="ts">
  import Dialog from '@/components/Dialog.svelte';
  import { useFileDrop } from '@/lib/drop.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import BrowserImport from './BrowserImport.svelte';
  import Choices from './Choices.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import FileImport from './FileImport.svelte';
  import { transfer } from './dialogs.svelte';

  const task = $derived(transfer.task);

  useFileDrop('Drop to import', (files) => transfer.importFiles(files));
  useShortcuts('Import and export', [
    {
      keys: 'mod+i',
      label: 'Import bookmarks',
      whileTyping: true,
      run: () => transfer.start({ kind: 'choose' }),
    },
    {
      keys: 'mod+shift+e',
      label: 'Export the library',
      whileTyping: true,
      run: () => transfer.export(),
    },
  ]);
</script>

{#key task}
  {#if task?.kind === 'choose'}
    <Dialog title="Import bookmarks" onclose={() => transfer.close()}><Choices /></Dialog>
  {:else if task?.kind === 'files'}
    <FileImport files={task.files} />
  {:else if task?.kind === 'browser'}
    <BrowserImport profile={task.profile} watch={task.watch} options={task.options} />
  {:else if task?.kind === 'export'}
    <ExportDialog scope={task.scope} />
  {/if}
{/key}
