<!-- @component How the chat model has done on the owner's own pages. Nothing shows without one. -->
<script lang="ts">
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { liveAtLeisure } from '@/lib/query.svelte';

  const status = liveAtLeisure(() => call('chat_status'));
</script>

{#if status.value}
  {const { connection, record, verdict } = $derived(status.value)}
  <p class="soft" data-chat-record>
    {#if record.f1_alone !== null && record.f1_with !== null}
      On {plural(record.checked, 'page')} of yours, F1@5 is
      <strong class="number">{record.f1_with.toFixed(2)}</strong> with {connection.name} and
      <strong class="number">{record.f1_alone.toFixed(2)}</strong> without.
    {/if}
    {verdict}
  </p>
{/if}
