<!-- @component What an import did, or would do. -->
<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import Notice from '@/components/Notice.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import { formatNumber, hostOf, plural } from '@/lib/format';
  import type { ImportReport } from '@/wire/ImportReport';

  const SKIPPED_SHOWN = 200;
  const TAGS_SHOWN = 3;

  let { report, isPreview = false }: { report: ImportReport; isPreview?: boolean } = $props();

  const figures = $derived([
    { label: isPreview ? 'New' : 'Added', value: report.added },
    { label: 'Merged', value: report.merged },
    { label: 'Already known', value: report.unchanged },
    { label: 'Skipped', value: report.skipped },
  ]);
  const skipped = $derived(report.files.flatMap((file) => file.skipped).slice(0, SKIPPED_SHOWN));
</script>

{#each report.files as file (file)}
  <div class="row">
    <FileText size={16} />
    <strong class="truncate">{file.name}</strong>
    <span class="faint format">{file.format} · {plural(file.bookmarks, 'bookmark')}</span>
  </div>
  {#if file.earlier?.is_updated}
    <Notice>
      This is a newer export of <bdi>{file.earlier.name}</bdi>, and updates it. Your edits here
      stay.
    </Notice>
  {:else if file.earlier}
    <Notice>
      This is older than <bdi>{file.earlier.name}</bdi>, or only a part of it, so it only adds.
    </Notice>
  {/if}
  {#each file.warnings as warning (warning)}<Notice tone="warn">{warning}</Notice>{/each}
{/each}

<dl>
  {#each figures as { label, value } (label)}
    <div>
      <dt class="small soft">{label}</dt>
      <dd class={['number', { faint: value === 0 }]}>{formatNumber(value)}</dd>
    </div>
  {/each}
</dl>

{#if report.added > 0}
  <p class="soft">
    The new pages have {plural(report.tags, 'tag')} and {plural(report.folders, 'folder')}.
    {#if report.untagged > 0}Tagloom can suggest tags for the {formatNumber(report.untagged)} without
      any.{/if}
  </p>
{/if}
{#if report.gone > 0}
  <p class="soft">
    No longer in the export: {plural(report.gone, 'page')}. Nothing is deleted until you decide,
    under Sources.
  </p>
{/if}
{#if report.deleted > 0}
  <p class="soft">Left out because you deleted them: {plural(report.deleted, 'page')}.</p>
{/if}

{#if isPreview && report.examples.length > 0}
  <ul class="examples" aria-label="The first new pages">
    {#each report.examples as { url, title, tags } (url)}
      <li class="row">
        <bdi class="truncate">{title || url}</bdi>
        <span class="small faint truncate host">{hostOf(url)}</span>
        {#each tags.slice(0, TAGS_SHOWN) as tag (tag)}<TagChip {tag} size="small" />{/each}
      </li>
    {/each}
  </ul>
{/if}

{#if skipped.length > 0}
  <details>
    <summary class="soft">What {isPreview ? 'will be' : 'was'} skipped, and why</summary>
    <ul class="skipped small">
      {#each skipped as item (item)}
        <li><bdi>{item.entry}</bdi> <span class="faint">— {item.reason}</span></li>
      {/each}
      {#if report.skipped > skipped.length}
        <li class="faint">and {formatNumber(report.skipped - skipped.length)} more</li>
      {/if}
    </ul>
  </details>
{/if}

<style>
  .format {
    flex: none;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--sunken);
  }
  dl div {
    padding: var(--space-3) var(--space-4);
    white-space: nowrap;
  }
  dl div + div {
    border-left: 1px solid var(--line);
  }
  dd {
    font-size: var(--text-xl);
    font-weight: 600;
  }
  .examples li {
    height: 34px;
    border-top: 1px solid var(--line);
  }
  .examples li:last-child {
    border-bottom: 1px solid var(--line);
  }
  .host {
    flex: 1;
  }
  .skipped li {
    margin-top: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
