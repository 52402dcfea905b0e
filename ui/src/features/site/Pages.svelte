<!-- @component A site's pages, beside the review of one of them. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import SearchX from '@lucide/svelte/icons/search-x';
  import { untrack } from 'svelte';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import SearchField from '@/components/SearchField.svelte';
  import Select from '@/components/Select.svelte';
  import { formatNumber, plural } from '@/lib/format';
  import type { SiteOverview } from '@/wire/SiteOverview';
  import type { SiteRow } from '@/wire/SiteRow';
  import { session } from './session.svelte';
  import PageList from './PageList.svelte';
  import PageReview from './PageReview.svelte';

  let { site, onfinish }: { site: SiteOverview; onfinish: () => void } = $props();

  const isBare = (page: SiteRow): boolean => page.is_due;
  const FILTERS = [
    { value: 'bare', label: 'Without keywords', keeps: isBare },
    { value: 'pending', label: 'Reviewed, not written', keeps: (page: SiteRow) => page.is_pending },
    { value: 'all', label: 'All pages', keeps: () => true },
  ];

  function firstFilter(): string {
    const chosen = site.pages.filter(({ path }) => (session.page ?? path) === path);
    return chosen.some(isBare) ? 'bare' : 'all';
  }

  let filter = $state(untrack(firstFilter));
  let search = $state('');
  const options = $derived(
    FILTERS.map(({ value, label, keeps }) => ({
      value,
      label: `${label} (${formatNumber(site.pages.filter(keeps).length)})`,
    })),
  );
  const pages = $derived.by(() => {
    const keeps = FILTERS.find(({ value }) => value === filter)?.keeps ?? isBare;
    const wanted = search.trim().toLowerCase();
    const matches = ({ path, title, keywords }: SiteRow): boolean =>
      [path, title, ...keywords].some((text) => text.toLowerCase().includes(wanted));
    return site.pages.filter((page) => keeps(page) && (!wanted || matches(page)));
  });
  const at = $derived(
    Math.max(
      0,
      pages.findIndex(({ path }) => path === session.page),
    ),
  );
  const pending = $derived(site.pages.filter((page) => page.is_pending).length);
  const neighbour = (step: number): string | undefined =>
    pages.at((at + step) % pages.length)?.path;
</script>

<div class="side">
  <div class="tools stack">
    <Select label="Pages to show" {options} bind:value={filter} />
    <SearchField label="Find a page" placeholder="Path, title or keyword" bind:value={search} />
  </div>
  <PageList {pages} active={at} onpick={(path) => (session.page = path)} />
</div>

{#if pages[at]}
  <PageReview page={pages[at]} {neighbour} />
{:else if search.trim()}
  <EmptyState icon={SearchX} title="No page matches" message="Try fewer letters, or all pages." />
{:else}
  <EmptyState
    icon={CircleCheck}
    tone="good"
    title={filter === 'bare' ? 'No page is waiting for keywords' : 'Everything is written'}
    message={pending > 0 && site.has_files
      ? `Changes to ${plural(pending, 'page')} wait to be written.`
      : undefined}
  >
    {#if pending > 0}
      <Button variant="primary" keys="mod+s" onclick={onfinish}>
        {site.has_files ? 'See the changes' : 'Export a table…'}
      </Button>
    {/if}
    <Button onclick={() => (filter = 'all')}>Show all pages</Button>
  </EmptyState>
{/if}

<style>
  .side {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(240px, 32%, 380px);
    border-right: 1px solid var(--line);
  }
  .tools {
    gap: var(--space-2);
    padding: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
</style>
