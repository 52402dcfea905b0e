<!-- @component Confirms the one change that cannot be undone. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { toast } from '@/lib/toasts.svelte';

  let { count, onclose }: { count: number; onclose: () => void } = $props();

  async function empty(): Promise<void> {
    onclose();
    const deleted = await change(() => call('pages_empty_trash'));
    if (deleted) toast(`Deleted ${plural(deleted, 'page')} for good`);
  }
</script>

<Dialog title="Delete {plural(count, 'page')} for good?" size="small" {onclose}>
  <p class="soft">
    Their notes, saved text and place in the history go too, and an import will not bring them back.
    This cannot be undone. Earlier backups hold them until those are replaced.
  </p>
  {#snippet footer()}
    <Button data-autofocus onclick={onclose}>Cancel</Button>
    <Button variant="danger" onclick={empty}>Delete for good</Button>
  {/snippet}
</Dialog>
