<!-- @component Follows how the sources stand, announces new pages, and holds the dialogs. -->
<script lang="ts">
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { liveAtLeisure } from '@/lib/query.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import { toast } from '@/lib/toasts.svelte';
  import ConnectDialog from './ConnectDialog.svelte';
  import SendDialog from './SendDialog.svelte';
  import { reviewInbox, sources } from './sourceList.svelte';

  const task = $derived(sources.task);
  /** Ids only grow, so a page that an undo puts back in the inbox is no news. */
  let announced: number | undefined;

  liveAtLeisure(async () => {
    const overview = await call('sources_overview');
    const newest = overview.newest ?? 0;
    if (announced !== undefined && newest > announced) {
      toast(`${plural(overview.new, 'new page')} in the inbox`, {
        label: 'Review',
        run: reviewInbox,
      });
    }
    announced = Math.max(announced ?? 0, newest);
    sources.overview = overview;
  });

  useShortcuts('Sources', [
    { keys: 'mod+shift+r', label: 'Sync now', whileTyping: true, run: () => sources.sync() },
    {
      keys: 'mod+shift+s',
      label: 'See and send what waits',
      whileTyping: true,
      run: () => (sources.task = { kind: 'send' }),
    },
  ]);
</script>

{#key task}
  {#if task?.kind === 'connect'}
    <ConnectDialog service={task.service} address={task.address} />
  {:else if task?.kind === 'send'}
    <SendDialog />
  {/if}
{/key}
