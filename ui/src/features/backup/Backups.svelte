<!-- @component The library's backups, to restore from. Also shown when the library cannot be opened. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Notice from '@/components/Notice.svelte';
  import Section from '@/components/Section.svelte';
  import { call } from '@/lib/api';
  import { pickFiles } from '@/lib/desktop';
  import { formatBytes, formatDateTime } from '@/lib/format';
  import { library } from '@/lib/library.svelte';
  import { live } from '@/lib/query.svelte';
  import { attempt, toast } from '@/lib/toasts.svelte';
  import type { BackupReason } from '@/wire/BackupReason';

  const REASONS: Record<BackupReason, string> = {
    daily: 'Daily',
    manual: 'Made by you',
    'before-upgrade': 'Before an upgrade',
    'before-restore': 'Before a restore',
    'before-loss': 'The last before a library was lost',
  };

  const backups = live(() => call('backup_list'));
  let chosen = $state<{ path: string; name: string }>();
  let doomed = $state<{ name: string; made: string }>();
  let busy = $state(false);

  async function run(send: () => Promise<unknown>, done: string): Promise<void> {
    busy = true;
    await attempt(async () => {
      await send();
      toast(done);
    });
    [busy, chosen, doomed] = [false, undefined, undefined];
    backups.reload();
  }

  async function chooseFile(): Promise<void> {
    const [path] = await pickFiles({ title: 'Restore a backup' });
    if (path) chosen = { path, name: path };
  }
</script>

<Section
  title="Backups"
  description="One is made each day that you use Tagloom; the last 7 are kept. Those that you make, and those made before a restore, stay until you remove them."
>
  {#snippet actions()}
    <Button variant="ghost" onclick={chooseFile}>From a file…</Button>
    {#if !library.failure}
      <Button disabled={busy} onclick={() => run(() => call('backup_create'), 'Backed up')}>
        Back up now
      </Button>
    {/if}
  {/snippet}
  {#if backups.error}
    <Notice tone="bad">{backups.error.message}</Notice>
  {:else if backups.value?.length === 0}
    <p class="small faint">There is no backup yet.</p>
  {:else}
    <ul>
      {#each backups.value ?? [] as backup (backup.name)}
        {const made = $derived(formatDateTime(backup.made))}
        <li class="row">
          <span class="grow">{made} <span class="faint">· {REASONS[backup.reason]}</span></span>
          <span class="small faint number">{formatBytes(backup.bytes)}</span>
          <Button
            size="small"
            label="Restore the backup of {made}"
            onclick={() => (chosen = { path: backup.path, name: `the backup of ${made}` })}
          >
            Restore…
          </Button>
          <Button
            size="small"
            variant="ghost"
            label="Remove the backup of {made}"
            onclick={() => (doomed = { name: backup.name, made })}
          >
            Remove…
          </Button>
        </li>
      {/each}
    </ul>
  {/if}
</Section>

{#if chosen}
  {const { path, name } = $derived(chosen)}
  <Dialog
    size="small"
    title="Restore this backup?"
    description="Your library goes back to {name}. A copy of how it is now is kept."
    onclose={() => (chosen = undefined)}
    onsubmit={() => run(() => call('backup_restore', { path }), 'Restored')}
  >
    {#snippet footer()}
      <Button onclick={() => (chosen = undefined)}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={busy}>Restore</Button>
    {/snippet}
  </Dialog>
{/if}

{#if doomed}
  {const { name, made } = $derived(doomed)}
  <Dialog
    size="small"
    title="Remove this backup?"
    description="The backup of {made} is deleted. This cannot be undone."
    onclose={() => (doomed = undefined)}
    onsubmit={() => run(() => call('backup_remove', { name }), 'Removed')}
  >
    {#snippet footer()}
      <Button onclick={() => (doomed = undefined)}>Cancel</Button>
      <Button type="submit" variant="danger" disabled={busy}>Remove</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    padding: var(--space-1) 0;
  }
</style>
