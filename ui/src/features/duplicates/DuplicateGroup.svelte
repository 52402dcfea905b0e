<!-- @component One group of likely duplicates, and the choice of which to keep. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import ExternalLink from '@/components/ExternalLink.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import { call } from '@/lib/api';
  import { formatDate, formatFolder, plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import type { DuplicateGroup } from '@/wire/DuplicateGroup';
  import type { DuplicateReason } from '@/wire/DuplicateReason';

  let { group }: { group: DuplicateGroup } = $props();

  const REASONS: Record<DuplicateReason, string> = {
    address: 'Nearly the same address',
    variant: 'The same address, but for tracking, order or a short form',
    redirect: 'One redirects to the other',
    section: 'The same page and title, at another section',
    referrer: 'The same page and title, with another referrer',
  };
  const name = $props.id();
  const ids = $derived(group.pages.map(({ id }) => id));
  let picked = $state<number>();
  const keep = $derived(picked ?? ids[0]);

  function merge(): unknown {
    if (keep === undefined) return;
    const others = ids.filter((id) => id !== keep);
    const message = `Merged ${plural(others.length, 'duplicate')}`;
    return change(() => call('duplicates_merge', { keep, others }), message);
  }

  function keepApart(): unknown {
    return change(() => call('duplicates_keep_apart', { ids }), 'Kept as separate pages');
  }
</script>

<section aria-label={REASONS[group.reason]} data-group>
  <header class="row">
    <span class="grow soft">{REASONS[group.reason]}</span>
    <Button variant="ghost" size="small" onclick={keepApart}>Not duplicates</Button>
    <Button size="small" onclick={merge}>Merge</Button>
  </header>
  <div class="pages">
    {#each group.pages as page (page.id)}
      <div class="page stack">
        <label class="row small">
          <input
            type="radio"
            {name}
            aria-label="Keep {page.url}"
            checked={page.id === keep}
            onchange={() => (picked = page.id)}
          />
          <span class={['grow', page.id === keep ? 'kept' : 'faint']}>
            {page.id === keep ? 'Keep this one' : 'Merge into the other'}
          </span>
          {#if page.added}<span class="faint number">{formatDate(page.added)}</span>{/if}
        </label>
        <strong class="clamp">{page.title || 'No title'}</strong>
        <div class="small address"><ExternalLink url={page.url} /></div>
        {#each [page.description, page.notes] as text, at (at)}
          {#if text}<p class="small soft clamp">{text}</p>{/if}
        {/each}
        {#if page.folders.length > 0}
          <p class="small faint truncate">In {page.folders.map(formatFolder).join(', ')}</p>
        {/if}
        <div class="row wrap tags">
          {#each page.tags as tag (tag)}<TagChip {tag} size="small" />{/each}
        </div>
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
  }
  header {
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    background: var(--sunken);
  }
  .pages {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .page {
    gap: var(--space-1);
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .page:nth-child(odd) {
    border-right: 1px solid var(--line);
  }
  label {
    margin-bottom: var(--space-1);
  }
  .kept {
    color: var(--accent-text);
    font-weight: 500;
  }
  .address :global(button) {
    white-space: normal;
    word-break: break-all;
  }
  .clamp {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .tags {
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
