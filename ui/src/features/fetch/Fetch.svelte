<!-- @component The Fetch screen: the state of the bookmarks, the queue, crawls and allowed hosts. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Notice from '@/components/Notice.svelte';
  import Screen from '@/components/Screen.svelte';
  import Section from '@/components/Section.svelte';
  import { call } from '@/lib/api';
  import { formatNumber } from '@/lib/format';
  import { showSearch } from '@/lib/navigation.svelte';
  import { live } from '@/lib/query.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { FetchState } from '@/wire/FetchState';
  import AllowedHosts from './AllowedHosts.svelte';
  import Crawls from './Crawls.svelte';
  import { fetching } from './fetching.svelte';
  import Queue from './Queue.svelte';
  import StateLabel from './StateLabel.svelte';
  import { STATES } from './states';

  const overview = live(() => call('fetch_overview'));
  const queued = $derived(overview.value?.queued ?? 0);
  const isBusy = $derived(queued > 0 || fetching.job !== undefined);

  function propose(): void {
    fetching.proposal = { query: '' };
  }

  useShortcuts('Fetch', [{ keys: 'f', label: 'Fetch pages', run: propose }]);
</script>

<Screen title="Fetch">
  <Section
    title="Your bookmarks"
    description="Fetching reads each page’s text, links and keywords. Suggestions get better, search covers the text, and dead links come to light."
  >
    {#snippet actions()}
      <Button variant={isBusy ? 'secondary' : 'primary'} keys="f" onclick={propose}>
        Fetch pages…
      </Button>
    {/snippet}
    {#if overview.error}<Notice tone="bad">{overview.error.message}</Notice>{/if}
    {#if isBusy}<Queue {queued} />{/if}
    <div class="states">
      {#each Object.keys(STATES) as FetchState[] as state (state)}
        <button type="button" class="card" onclick={() => showSearch(`is:${state}`)}>
          <StateLabel {state} />
          <strong class="number">
            {overview.value ? formatNumber(overview.value[state]) : '–'}
          </strong>
        </button>
      {/each}
    </div>
  </Section>
  <Crawls />
  <AllowedHosts />
</Screen>

<style>
  .states {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
    gap: var(--space-2);
  }
  .card {
    padding: var(--space-3);
  }
  .card:hover {
    background: var(--hover);
  }
  strong {
    display: block;
    margin-top: var(--space-1);
    font-size: var(--text-xl);
  }
</style>
