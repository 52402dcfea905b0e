<!-- @component The private hosts that may be fetched from. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Section from '@/components/Section.svelte';
  import Removables from '@/components/Removables.svelte';
  import { call } from '@/lib/api';
  import { live } from '@/lib/query.svelte';
  import { attempt } from '@/lib/toasts.svelte';

  const hosts = live(() => call('fetch_hosts'));
  let typed = $state('');

  async function allow(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await attempt(async () => {
      await call('fetch_allow_host', { host: typed });
      typed = '';
    });
  }
</script>

<Section
  title="Allowed private hosts"
  description="Tagloom sends nothing to this computer or your private network, except to the hosts listed here."
>
  <Removables
    label="Allowed hosts"
    items={(hosts.value ?? []).map((name) => ({ name }))}
    onremove={(host) => attempt(() => call('fetch_forget_host', { host }))}
  />
  <form class="row" onsubmit={allow}>
    <input
      class="grow"
      aria-label="Host to allow"
      placeholder="wiki.internal, or localhost:8080"
      spellcheck="false"
      bind:value={typed}
    />
    <Button type="submit" disabled={!typed.trim()}>Allow</Button>
  </form>
</Section>
