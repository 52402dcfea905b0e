<!-- @component Files every unfiled page whose best folder is sure enough, after showing what that covers. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Field from '@/components/Field.svelte';
  import { useCancelOnLeave } from '@/features/review/jobs';
  import Waiting from '@/features/review/Waiting.svelte';
  import { call } from '@/lib/api';
  import { formatFolder, formatNumber, formatPercent, plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { load } from '@/lib/query.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const JOB = 'folders-best';
  const [LEAST, MOST, SAMPLE] = [30, 99, 6];
  let percent = $state(70);
  const best = load(() => call('folders_best'));
  const sure = $derived(best.value?.filter((it) => it.confidence >= percent / 100) ?? []);
  const expected = $derived(sure.reduce((sum, it) => sum + it.confidence, 0) / sure.length);
  const leastSure = load(() =>
    call('folders_suggest', { pages: sure.slice(-SAMPLE).map(({ page }) => page) }),
  );
  useCancelOnLeave(JOB);

  function file(): unknown {
    const filings = sure.map(({ page, path }) => ({ page, path }));
    if (filings.length === 0) return;
    onclose();
    return change(
      () => call('folders_file', { filings }),
      (filed) => `Filed ${plural(filed, 'page')}`,
    );
  }
</script>

<Dialog title="File the sure ones" {onclose} onsubmit={file}>
  <Field label="Confidence of {percent}% or more">
    <input
      type="range"
      min={LEAST}
      max={MOST}
      bind:value={percent}
      style:--at={formatPercent((percent - LEAST) / (MOST - LEAST))}
    />
  </Field>
  <div class="sample stack">
    {#if !best.value}
      <Waiting kind={JOB} error={best.error} onretry={best.reload} />
    {:else if sure.length === 0}
      <p class="soft">No folder is that likely. Move the slider to the left.</p>
    {:else}
      <p class="soft number" role="status">
        {formatNumber(sure.length)} of {plural(best.value.length, 'page')}; about
        {formatPercent(expected)} should be right. The least sure of them:
      </p>
      {#each leastSure.value ?? [] as { id, title, url, folders } (id)}
        <div class="row">
          <bdi class="grow truncate">{title || url}</bdi>
          <bdi class="folder small soft truncate">
            {formatFolder(folders[0]?.path.slice(-2) ?? [])}
          </bdi>
        </div>
      {/each}
    {/if}
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={sure.length === 0}>
      File {plural(sure.length, 'page')}
    </Button>
  {/snippet}
</Dialog>

<style>
  .sample {
    gap: var(--space-2);
    min-height: 190px;
  }
  .folder {
    flex: none;
    max-width: 40%;
  }
</style>
