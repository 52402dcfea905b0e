<!-- @component While the sample is in the library: the way on to the owner's own bookmarks. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import { call } from '@/lib/api';
  import { change } from '@/lib/history';
  import { HOME, navigate } from '@/lib/navigation.svelte';
  import { live } from '@/lib/query.svelte';
  import { transfer } from './dialogs.svelte';

  const present = live(() => call('transfer_has_sample'));

  async function remove(): Promise<void> {
    if (await change(() => call('transfer_remove_sample'), 'Removed the sample')) {
      navigate(HOME);
    }
  }
</script>

{#if present.value}
  <section class="card stack small" aria-label="Sample library">
    <p class="soft">You are trying the sample library.</p>
    <div class="row wrap">
      <Button size="small" onclick={() => transfer.start({ kind: 'choose' })}>Import yours</Button>
      <Button size="small" variant="ghost" label="Remove the sample" onclick={remove}>
        Remove
      </Button>
    </div>
  </section>
{/if}

<style>
  section {
    flex: none;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
    padding: var(--space-3);
  }
</style>
