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
  import { HOME, navigate } from '@/lib/navigation.svelte';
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

  function wayOn({ untagged }: ImportReport): Props['action'] {
    const go = (screen: string) => (): void => {
      transfer.close();
      navigate(screen);
    };
    return untagged > 0
      ? { label: `Tag ${plural(untagged, 'untagged page')}…`, run: go('autotag') }
      : { label: 'Show the library', run: go(HOME) };
  }

  function heading({ added, merged, files }: ImportReport): string {
    if (files.some((file) => file.cut_off)) return 'Imported part of a cut-off file';
    if (added > 0) return `Imported ${plural(added, 'bookmark')}`;
    return merged > 0 ? `Updated ${plural(merged, 'bookmark')}` : 'Nothing new to import';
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
    {#if next}
      {#key next.label}
        <Button type="submit" variant="primary" {@attach (button: HTMLElement) => button.focus()}>
          {next.label}
        </Button>
      {/key}
    {/if}
  {/snippet}
</Dialog>
