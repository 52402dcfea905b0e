<!-- @component In the detail pane: how the page last answered, and what can be done about it. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import ExternalLink from '@/components/ExternalLink.svelte';
  import Section from '@/components/Section.svelte';
  import { call } from '@/lib/api';
  import type { DetailProps } from '@/lib/feature';
  import { formatDate, hostOf } from '@/lib/format';
  import { change } from '@/lib/history';
  import { live } from '@/lib/query.svelte';
  import { fetching } from './fetching.svelte';
  import StateLabel from './StateLabel.svelte';

  let { pageId, url }: DetailProps = $props();
  const query = live(() => call('fetch_status', { pageId }));
  // The last page's answer stays until this one's comes, and its buttons must not act on this one.
  const status = $derived(query.value?.url === url ? query.value : undefined);

  async function follow(to: string): Promise<void> {
    await change(() => call('fetch_follow_move', { pageId, url: to }), 'Changed the address');
  }
</script>

{#if hostOf(url)}
  <Section title="Link" compact>
    <div class="row">
      {#if status}<StateLabel state={status.state} />{/if}
      <span class="grow truncate small faint">{status?.checked && formatDate(status.checked)}</span>
      <Button size="small" onclick={() => (fetching.proposal = { pageId, url })}>
        {status?.checked ? 'Fetch again' : 'Fetch now'}
      </Button>
    </div>
    {#if status?.reason}<p class="small soft">{status.reason}.</p>{/if}
    {#if status?.moved_to}
      <p class="row small soft">
        <span class="lead">Leads to</span><ExternalLink url={status.moved_to} />
      </p>
    {/if}
    {#if status?.state === 'moved'}
      <div>
        <Button size="small" onclick={() => follow(status.moved_to)}>Use the new address</Button>
      </div>
    {/if}
    {#if status?.wayback}
      <p class="small">
        <ExternalLink url={status.wayback}>Look in the Wayback Machine</ExternalLink>
      </p>
    {/if}
  </Section>
{/if}

<style>
  .lead {
    flex: none;
  }
</style>
