<!-- @component The diff of a write, and the button that makes it. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import Button from '@/components/Button.svelte';
  import Checkbox from '@/components/Checkbox.svelte';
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
  import TemplateGap from './TemplateGap.svelte';

  let { fill, onclose }: { fill: boolean; onclose: () => void } = $props();

  const plan = load(() => call('site_preview', { fill }));
  let writing = $state(false);
  /** Files that the write itself had to leave alone. */
  let refused = $state.raw<SkippedFile[]>([]);
  const changes = $derived(refused.length > 0 ? [] : (plan.value?.changes ?? []));
  const pages = $derived(changes.filter(({ is_template }) => !is_template));
  const templateFiles = $derived(changes.filter(({ is_template }) => is_template));
  const unticked = new SvelteSet<string>();
  let templates = $state(true);
  const count = $derived(pages.length - unticked.size + (templates ? templateFiles.length : 0));
  const openGaps = $derived(plan.value?.gaps.filter((gap) => !(templates && gap.is_fixable)) ?? []);
  const skipped = $derived(refused.length > 0 ? refused : (plan.value?.skipped ?? []));

  async function write(): Promise<void> {
    if (writing || count === 0) return;
    writing = true;
    const done = await change(
      () => call('site_write', { unticked: [...unticked], templates }),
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
  description={`Only what is shown here changes, and Undo takes it back.${fill ? ' A page that you untick stays without keywords.' : ''}`}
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
    {#if plan.value?.is_output}
      <Notice tone="warn">These are built pages. Write them again after each build.</Notice>
    {/if}
    {#if templateFiles.length > 0}
      <Checkbox
        label="Have the templates print the keywords"
        hint="Without this, the built pages stay as they are. No file of a theme is changed."
        bind:checked={templates}
      />
      {#each templateFiles as { path, diff } (path)}<Diff {path} {diff} ticked={templates} />{/each}
    {/if}
    {#each openGaps as gap (gap.place)}<TemplateGap {gap} />{/each}
    <Few items={pages} step={100}>
      {#snippet item({ path, diff })}
        <Diff
          {path}
          {diff}
          ticked={!unticked.has(path)}
          ontick={(ticked) => (ticked ? unticked.delete(path) : unticked.add(path))}
        />
      {/snippet}
    </Few>
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>{changes.length > 0 ? 'Cancel' : 'Close'}</Button>
    {#if changes.length > 0}
      <Button
        variant="primary"
        type="submit"
        disabled={writing || count === 0}
        {@attach (it: HTMLElement) => it.focus()}
      >
        {writing ? 'Writing…' : `Write ${plural(count, 'file')}`}
      </Button>
    {/if}
  {/snippet}
</Dialog>
