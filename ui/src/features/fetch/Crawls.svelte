<!-- @component The sites that have been crawled, and the way to crawl another. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Field from '@/components/Field.svelte';
  import JobProgress from '@/components/JobProgress.svelte';
  import Section from '@/components/Section.svelte';
  import Removables from '@/components/Removables.svelte';
  import { call } from '@/lib/api';
  import { formatNumber, plural } from '@/lib/format';
  import { jobs } from '@/lib/jobs.svelte';
  import { live } from '@/lib/query.svelte';
  import { attempt, toast } from '@/lib/toasts.svelte';
  import WhatSitesSee from './WhatSitesSee.svelte';

  const sites = live(() => call('fetch_crawled'));
  const job = $derived(jobs.find('crawl'));
  const request = $state({ url: '', depth: 3, pages: 200 });
  let isAsking = $state(false);

  async function crawl(): Promise<void> {
    isAsking = false;
    const summary = await attempt(() => call('fetch_crawl', { ...request }));
    if (!summary) return;
    toast(`Crawled ${plural(summary.visited, 'page')}; ${formatNumber(summary.kept)} had keywords`);
  }
</script>

<Section
  title="Crawled sites"
  description="A site whose pages carry keywords can teach the suggester. Its pages do not join your bookmarks."
>
  {#snippet actions()}
    <Button disabled={job !== undefined} onclick={() => (isAsking = true)}>Crawl a site…</Button>
  {/snippet}
  {#if job}<div class="card"><JobProgress {job} /></div>{/if}
  <Removables
    label="Crawled sites"
    items={(sites.value ?? []).map(({ site, pages }) => ({
      name: site,
      note: plural(pages, 'page'),
    }))}
    onremove={(site) => attempt(() => call('fetch_clear_crawled', { site }))}
  />
</Section>

{#if isAsking}
  <Dialog
    title="Crawl a site"
    description="The crawl stays on the site, and obeys its robots.txt."
    onclose={() => (isAsking = false)}
    onsubmit={crawl}
  >
    <Field label="First page">
      <input
        required
        placeholder="https://example.org/"
        spellcheck="false"
        bind:value={request.url}
      />
    </Field>
    <div class="limits">
      <Field label="Links deep">
        <input type="number" required min="0" max="100" bind:value={request.depth} />
      </Field>
      <Field label="Most pages">
        <input type="number" required min="1" max="10000" bind:value={request.pages} />
      </Field>
    </div>
    <WhatSitesSee />
    {#snippet footer()}
      <Button onclick={() => (isAsking = false)}>Cancel</Button>
      <Button type="submit" variant="primary">Start crawling</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .limits {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
</style>
