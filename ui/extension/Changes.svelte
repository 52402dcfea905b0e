<!-- @component What Tagloom would change in this browser's bookmarks, to apply or take back. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import { formatFolder, formatNumber, plural } from '@/lib/format';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import { attempt } from '@/lib/toasts.svelte';
  import { ask } from './ask';
  import type { Standing } from './sync';

  let { standing = $bindable(), onclose }: { standing: Standing; onclose: () => void } = $props();

  let isBusy = $state(false);
  const canApply = $derived(!isBusy && standing.total > 0);

  async function run(work: () => Promise<Standing>): Promise<void> {
    isBusy = true;
    await attempt(async () => (standing = await work()));
    isBusy = false;
  }

  const apply = (): Promise<void> => run(() => ask('apply', standing.changes));
  useShortcuts('Changes', [{ keys: 'Enter', label: 'Apply', when: () => canApply, run: apply }]);
</script>

<h2>
  {standing.total > 0 ? `Changes for ${plural(standing.total, 'bookmark')}` : 'Nothing waits'}
</h2>
<ul>
  {#each standing.changes as { page, title, url, add, remove, folder } (page)}
    <li>
      <div class="truncate" dir="auto">{title || url}</div>
      <div class="small soft">
        {#if folder}Move to {formatFolder(folder)}{/if}
        {[...add.map((tag) => `+ ${tag}`), ...remove.map((tag) => `− ${tag}`)].join(' · ')}
      </div>
    </li>
  {/each}
</ul>
<footer class="row">
  <Button variant="ghost" onclick={onclose}>Back</Button>
  <span class="grow"></span>
  {#if standing.canUndo}
    <Button disabled={isBusy} onclick={() => run(() => ask('undo'))}>Undo the last</Button>
  {/if}
  <Button variant="primary" keys="Enter" disabled={!canApply} onclick={apply}>
    Apply {formatNumber(standing.changes.length)}
  </Button>
</footer>

<style>
  ul {
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }
  li {
    padding: var(--space-1) 0;
  }
</style>
