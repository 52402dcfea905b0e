<!-- @component The diff of a write, and the button that makes it. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Notice from '@/components/Notice.svelte';
  import Progress from '@/components/Progress.svelte';
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { load } from '@/lib/query.svelte';
  import type { SkippedFile } from '@/wire/SkippedFile';
  import Diff from './Diff.svelte';
  import Few from './Few.svelte';

  let { fill, onclose }: { fill: boolean; onclose: () => void } = $props();

  const plan = load(() => call('site_preview', { fill }));
  let writing = $state(false);
  /** Files that the write itself had to leave alone. */
  let refused = $state.raw<SkippedFile[]>([]);
  const changes = $derived(refused.length > 0 ? [] : (plan.value?.changes ?? []));
  const skipped = $derived(refused.length > 0 ? refused : (plan.value?.skipped ?? []));

  async function write(): Promise<void> {
    if (writing || changes.length === 0) return;
    writing = true;
    const done = await change(
      () => call('site_write'),
      // Without a message there is no offer to undo, which would reach an earlier step.
      ({ changes }) => (changes.length > 0 ? `Wrote ${plural(changes.length, 'file')}` : ''),
    );
    refused = done?.skipped.slice(skipped.length) ?? [];
    writing = false;
    if (refused.length === 0) onclose();
  }
</script>

<Dialog
  title={fill ? 'Fill the pages without keywords' : 'Write your changes'}
  description="Only the keywords change, and Undo takes them back."
  size="large"
  {onclose}
  onsubmit={write}
>
  <div class="stack">
    {#if plan.error}
      <Notice tone="bad">{plan.error.message}</Notice>
    {:else if !plan.value}
      <Progress label="Working out the changes" done={0} total={0} />
    {:else if changes.length + skipped.length === 0}
      <Notice>There is nothing to write.</Notice>
    {/if}
    <Few items={skipped}>
      {#snippet item({ path, reason })}
        <Notice tone="warn"><strong>{path}</strong> is left alone: {reason}.</Notice>
      {/snippet}
    </Few>
    <Few items={changes} step={100}>
      {#snippet item({ path, diff })}<Diff {path} {diff} />{/snippet}
    </Few>
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>{changes.length > 0 ? 'Cancel' : 'Close'}</Button>
    {#if changes.length > 0}
      <Button
        variant="primary"
        type="submit"
        disabled={writing}
        {@attach (it: HTMLElement) => it.focus()}
      >
        {writing ? 'Writing…' : `Write ${plural(changes.length, 'file')}`}
      </Button>
    {/if}
  {/snippet}
</Dialog>
