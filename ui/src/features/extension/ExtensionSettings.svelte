<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Button from '@/components/Button.svelte';
  import Section from '@/components/Section.svelte';
  import { call } from '@/lib/api';
  import { copyText } from '@/lib/desktop';
  import { load } from '@/lib/query.svelte';
  import { attempt } from '@/lib/toasts.svelte';

  const setup = load(() => call('extension_status'));

  async function run(request: 'extension_install' | 'extension_uninstall'): Promise<void> {
    await attempt(() => call(request));
    setup.reload();
  }
</script>

<Section
  title="Browser extension"
  description="Suggests tags and a folder where you bookmark, and keeps the browser in step. This window need not be open."
>
  {#snippet actions()}
    {#if setup.value}
      <Button variant="ghost" onclick={() => run('extension_uninstall')}>Uninstall</Button>
    {/if}
    <Button onclick={() => run('extension_install')}>
      {setup.value ? 'Set up again' : 'Set up'}
    </Button>
  {/snippet}
  {#if setup.value}
    {const { folder, steps } = $derived(setup.value)}
    <div class="row">
      <code class="grow truncate">{folder}</code>
      <Button size="small" icon={Copy} onclick={() => copyText(folder)}>Copy the path</Button>
    </div>
    {#each steps as step (step)}<p class="small soft">{step}</p>{/each}
  {/if}
</Section>
