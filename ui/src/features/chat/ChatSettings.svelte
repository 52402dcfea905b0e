<script lang="ts">
  import Button from '@/components/Button.svelte';
  import JobProgress from '@/components/JobProgress.svelte';
  import Section from '@/components/Section.svelte';
  import { call } from '@/lib/api';
  import { jobs } from '@/lib/jobs.svelte';
  import { live } from '@/lib/query.svelte';
  import { attempt } from '@/lib/toasts.svelte';
  import { asking } from './asking.svelte';
  import ChatRecord from './ChatRecord.svelte';
  import ConnectDialog from './ConnectDialog.svelte';

  const status = live(() => call('chat_status'));
  const job = $derived(jobs.find('chat-ask'));
  let isConnecting = $state(false);
</script>

<Section
  title="Chat model"
  description="A second opinion from Ollama, llama.cpp or any OpenAI-compatible server. Optional."
>
  {#snippet actions()}
    {#if status.value}
      <Button variant="ghost" onclick={() => attempt(() => call('chat_disconnect'))}>
        Disconnect
      </Button>
      <Button disabled={job !== undefined} onclick={() => (asking.query = 'is:untagged')}>
        Ask about untagged pages…
      </Button>
    {:else}
      <Button onclick={() => (isConnecting = true)}>Connect…</Button>
    {/if}
  {/snippet}
  {#if status.value}
    {const { connection, is_local } = $derived(status.value)}
    <p class="small faint">
      {connection.name} at <code>{connection.url}</code>,
      {is_local ? 'on this computer.' : 'which gets no private pages and no notes.'}
    </p>
    {#if job}<JobProgress {job} />{:else}<ChatRecord />{/if}
  {:else}
    <p class="small faint">Not connected. Nothing is sent until you have seen a request.</p>
  {/if}
</Section>

{#if isConnecting}
  <ConnectDialog onclose={() => (isConnecting = false)} />
{/if}
