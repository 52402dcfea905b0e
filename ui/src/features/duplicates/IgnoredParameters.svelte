<!-- @component The parameters that the owner says make no difference to a page. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Removables from '@/components/Removables.svelte';
  import { call } from '@/lib/api';
  import { live } from '@/lib/query.svelte';
  import { attempt } from '@/lib/toasts.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const names = live(() => call('duplicates_parameters'));
  let typed = $state('');

  async function ignore(): Promise<void> {
    await attempt(async () => {
      await call('duplicates_ignore_parameter', { name: typed });
      typed = '';
    });
  }
</script>

<Dialog
  title="Parameters to ignore"
  description="Addresses that differ only in these are listed as duplicates. The usual ones for tracking and sharing, such as utm_source, mc_cid and si, are ignored already."
  {onclose}
  onsubmit={ignore}
>
  <Removables
    label="Ignored parameters"
    items={(names.value ?? []).map((name) => ({ name }))}
    onremove={(name) => attempt(() => call('duplicates_forget_parameter', { name }))}
  />
  <div class="row">
    <input
      class="grow"
      aria-label="Parameter to ignore"
      placeholder="partner, or news_* for all that start so"
      spellcheck="false"
      bind:value={typed}
    />
    <Button type="submit" disabled={!typed.trim()}>Ignore</Button>
  </div>
  {#snippet footer()}<Button onclick={onclose}>Done</Button>{/snippet}
</Dialog>
