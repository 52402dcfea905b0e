<!-- @component The frame of an import: its progress, its failure, or its result and the way on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Notice from '@/components/Notice.svelte';
  import Progress from '@/components/Progress.svelte';
  import type { Failure } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { jobs } from '@/lib/jobs.svelte';
  import { HOME, navigate, type Params } from '@/lib/navigation.svelte';
  import type { ImportReport } from '@/wire/ImportReport';
  import Report from './Report.svelte';
  import { abandonImport, IMPORT_JOB, transfer } from './dialogs.svelte';

  interface Props {
    title: string;
    busy: boolean;
    failure?: Failure;
    /** Set once the import has been made. */
    result?: ImportReport;
    /** The step that the owner can take next, if any. */
    action?: { label: string; run: () => unknown };
    children?: Snippet;
  }

  let { title, busy, failure, result, action, children }: Props = $props();
  const job = $derived(jobs.find(IMPORT_JOB));
  const next = $derived(result ? wayOn(result) : busy ? undefined : action);

  const go = (screen: string, params?: Params) => (): void => {
    transfer.close();
    navigate(screen, params);
  };

  function wayOn({ untagged, new_pages }: ImportReport): Props['action'] {
    if (untagged === 0) return { label: 'Show the library', run: go(HOME) };
    return new_pages
      ? { label: `Review ${plural(untagged, 'new page')}`, run: go('review', { query: new_pages }) }
      : { label: `Tag ${plural(untagged, 'untagged page')}…`, run: go('autotag') };
  }

  function heading({ added, merged, gone, files }: ImportReport): string {
    if (files.some((file) => file.cut_off)) return 'Imported part of a cut-off file';
    if (added > 0) return `Imported ${plural(added, 'bookmark')}`;
    return merged + gone > 0
      ? `Updated ${plural(merged + gone, 'bookmark')}`
      : 'Nothing new to import';
  }
</script>

<Dialog title={result ? heading(result) : title} onclose={abandonImport} onsubmit={next?.run}>
  {#if result}
    <Report report={result} />
  {:else}
    {#if failure && !busy}<Notice tone="bad">{failure.message} Nothing was changed.</Notice>{/if}
    {@render children?.()}
    {#if busy}
      <div class="stack small faint" role="status">
        <Progress label={title} done={job?.done} total={job?.total} />
        <span class="truncate">{job?.stage || 'Starting'}…</span>
      </div>
    {/if}
  {/if}
  {#snippet footer()}
    <Button onclick={abandonImport}>{result ? 'Close' : 'Cancel'}</Button>
    {#if result?.has_folders && result.added > 0}
      <Button onclick={go('folders', { tab: 'tags' })}>Turn folders into tags…</Button>
    {/if}
    {#if next}
      {#key next.label}
        <Button type="submit" variant="primary" {@attach (button: HTMLElement) => button.focus()}>
          {next.label}
        </Button>
      {/key}
    {/if}
  {/snippet}
</Dialog>
