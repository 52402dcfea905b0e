<!-- @component Review by tag: the tags worth reviewing, and the chosen one's likely pages. -->
<script lang="ts">
  import Tags from '@lucide/svelte/icons/tags';
  import { untrack } from 'svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import SearchField from '@/components/SearchField.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import VirtualList from '@/components/VirtualList.svelte';
  import { call, failureOf, type Failure } from '@/lib/api';
  import { formatNumber, plural } from '@/lib/format';
  import { change, undo } from '@/lib/history';
  import { library } from '@/lib/library.svelte';
  import { holdKeys } from '@/lib/review/hold';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { ReviewScope } from '@/wire/ReviewScope';
  import type { TagCandidate } from '@/wire/TagCandidate';
  import type { TagProspect } from '@/wire/TagProspect';
  import type { TagVerdict } from '@/wire/TagVerdict';
  import Candidates from './Candidates.svelte';
  import { FORECAST_JOB, useForecast } from './forecast';
  import { inTurn } from './turns';
  import Waiting from './Waiting.svelte';

  let { scope, first }: { scope: ReviewScope; first?: string } = $props();

  let prospects = $state.raw<TagProspect[]>();
  let chosen = $state.raw<{ prospect: TagProspect; candidates: TagCandidate[] }>();
  let error = $state.raw<Failure>();
  let filter = $state('');
  let filterField = $state<SearchField>();
  const listed = $derived(
    (prospects ?? []).filter(({ tag }) => tag.toLowerCase().includes(filter.trim().toLowerCase())),
  );
  const place = $derived(listed.findIndex(({ tag }) => tag === chosen?.prospect.tag));
  const settled: string[] = [];
  const queued = inTurn();
  useForecast();

  async function choose(prospect: TagProspect | undefined): Promise<void> {
    chosen = prospect && {
      prospect,
      candidates: await call('review_candidates', { tag: prospect.tag }),
    };
  }

  /** The tags keep the order in which they first came, so that the owner can work down them. */
  async function refresh(wanted = chosen?.prospect.tag ?? first): Promise<void> {
    try {
      const isNewReview = prospects === undefined;
      const fresh = await call('review_prospects', { scope, isNewReview });
      const places = new Map(prospects?.map(({ tag }, index) => [tag, index]));
      const placeOf = ({ tag }: TagProspect): number => places.get(tag) ?? places.size;
      fresh.sort((a, b) => placeOf(a) - placeOf(b));
      await choose(fresh.find(({ tag }) => tag === wanted) ?? fresh[0]);
      [prospects, error] = [fresh, undefined];
    } catch (thrown) {
      error = failureOf(thrown);
    }
  }

  $effect(() => {
    void library.version;
    untrack(() => void queued(async () => error ?? refresh()));
  });

  function go(prospect: TagProspect | undefined): unknown {
    return prospect && holdKeys(() => queued(() => choose(prospect)));
  }

  function settle(verdict: TagVerdict): Promise<void> {
    const next = listed[place + 1];
    const given = verdict.accepted.length + verdict.unseen.length;
    const parts = [
      given > 0 && `added to ${plural(given, 'page')}`,
      verdict.rejected.length > 0 && `rejected for ${plural(verdict.rejected.length, 'page')}`,
    ];
    const said = `“${verdict.tag}” ${parts.filter(Boolean).join(', ')}`;
    return holdKeys(() =>
      queued(async () => {
        if ((await change(() => call('review_settle', { verdict }), said)) === undefined) return;
        settled.push(verdict.tag);
        // The change has the list of tags refreshed afterwards.
        await (next ? choose(next) : refresh());
      }),
    );
  }

  function takeBack(): Promise<void> {
    return holdKeys(() => queued(() => undo().then(() => refresh(settled.pop()))));
  }

  function handleFilterKey(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.currentTarget.blur();
    go(listed.find(({ tag }) => tag.toLowerCase() === filter.trim().toLowerCase()) ?? listed[0]);
  }

  useShortcuts('Review by tag', [
    { keys: 'ArrowRight', label: 'Next tag', run: () => go(listed[place + 1]) },
    { keys: 'ArrowLeft', label: 'Previous tag', run: () => go(listed[place - 1]) },
    { keys: 't', label: 'Find a tag', run: () => filterField?.focus() },
    { keys: 'mod+z', label: 'Undo, and bring the tag back', run: takeBack },
  ]);
</script>

{#if !prospects || error}
  <Waiting kind={FORECAST_JOB} {error} onretry={() => queued(refresh)} />
{:else if !chosen}
  <EmptyState
    icon={Tags}
    title="No tag is likely here"
    message="Widen the choice of pages, or review a few by page so that Tagloom has more to go on."
  />
{:else}
  <div class="tags">
    <div class="filter">
      <SearchField
        bind:this={filterField}
        bind:value={filter}
        label="Find a tag"
        keys="t"
        onkeydown={handleFilterKey}
      />
    </div>
    <VirtualList
      label="Tags"
      count={listed.length}
      rowHeight={32}
      active={place}
      onpick={(index) => go(listed[index])}
    >
      {#snippet row(index)}
        {const prospect = $derived(listed[index])}
        {#if prospect}
          <div class="tag row">
            <span class="row grow"><TagChip tag={prospect.tag} isNew={prospect.new} /></span>
            <span class="small faint number" title="Pages expected to want it">
              {formatNumber(Math.ceil(prospect.expected))}
            </span>
          </div>
        {/if}
      {/snippet}
    </VirtualList>
  </div>
  {#key chosen.prospect.tag}<Candidates {...chosen} onsettle={settle} />{/key}
{/if}

<style>
  .tags {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 220px;
    border-right: 1px solid var(--line);
    background: var(--sunken);
  }
  .filter {
    padding: var(--space-3);
  }
  .tag {
    height: 100%;
    padding: 0 var(--space-3);
  }
</style>
