<!-- @component Asks before a fetch starts. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import { call } from '@/lib/api';
  import { hostOf } from '@/lib/format';
  import { attempt } from '@/lib/toasts.svelte';
  import BulkDialog from './BulkDialog.svelte';
  import { fetching } from './fetching.svelte';
  import WhatSitesSee from './WhatSitesSee.svelte';

  const proposal = $derived(fetching.proposal);

  function close(): void {
    fetching.proposal = undefined;
  }

  async function fetchPage(pageId: number): Promise<void> {
    close();
    await attempt(() => call('fetch_page', { pageId }));
  }
</script>

{#if proposal && 'query' in proposal}
  <BulkDialog query={proposal.query} onclose={close} />
{:else if proposal}
  <Dialog
    title="Fetch this page"
    description={hostOf(proposal.url)}
    size="small"
    onclose={close}
    onsubmit={() => fetchPage(proposal.pageId)}
  >
    <WhatSitesSee />
    {#snippet footer()}
      <Button onclick={close}>Cancel</Button>
      <Button type="submit" variant="primary">Fetch</Button>
    {/snippet}
  </Dialog>
{/if}
