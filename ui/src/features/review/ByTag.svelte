<!-- @component Review by tag: the tags worth reviewing, and the chosen one's likely pages. -->
<script lang="ts" module>
  let lastChosen: string | undefined;
</script>

<script lang="ts">
  import Tags from '@lucide/svelte/icons/tags';
  import { untrack } from 'svelte';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import SearchField from '@/components/SearchField.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import VirtualList from '@/components/VirtualList.svelte';
  import { call, failureOf, type Failure } from '@/lib/api';
  import { formatNumber, plural } from '@/lib/format';
  import { change, undo } from '@/lib/history';
  import { library } from '@/lib/library.svelte';
  import { setParams } from '@/lib/navigation.svelte';
  import { holdKeys } from '@/lib/review/hold';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { ReviewScope } from '@/wire/ReviewScope';
  import type { LikelyTag } from '@/wire/LikelyTag';
  import Candidates from './Candidates.svelte';
  import { FORECAST_JOB, useCancelOnLeave } from './jobs';
  import { serially } from './serially';
  import { discardDraft, draftFor, type TagDraft } from './tagDraft.svelte';
  import Waiting from './Waiting.svelte';

  /** `wanted` is the tag to start with. */
  let { scope, wanted }: { scope: ReviewScope; wanted?: string } = $props();

  let tags = $state.raw<LikelyTag[]>();
  let draft = $state.raw<TagDraft>();
  let error = $state.raw<Failure>();
  let filter = $state('');
  let filterField = $state<SearchField>();
  const listed = $derived(
    (tags ?? []).filter(({ tag }) => tag.toLowerCase().includes(filter.trim().toLowerCase())),
  );
  const place = $derived(listed.findIndex(({ tag }) => tag === draft?.tag));
  const decided: string[] = [];
  const queued = serially();
  let isRanking = false;
  useCancelOnLeave(FORECAST_JOB);

  async function choose(tag: string | undefined): Promise<void> {
    draft = tag === undefined ? tag : draftFor(tag, await call('review_candidates', { tag }));
    lastChosen = tag;
  }

  /** The tags keep the order in which they first came, so that the owner can work down them. */
  async function refresh(tag = draft?.tag ?? wanted, keepsDraft = false): Promise<void> {
    try {
      const fresh = await call('review_likely_tags', { scope, isNewReview: tags === undefined });
      const places = new Map(tags?.map(({ tag }, index) => [tag, index]));
      const placeOf = ({ tag }: LikelyTag): number => places.get(tag) ?? places.size;
      fresh.sort((a, b) => placeOf(a) - placeOf(b));
      if (!keepsDraft)
        await choose(tag ?? (fresh.find(({ tag }) => tag === lastChosen) ?? fresh[0])?.tag);
      [tags, error] = [fresh, undefined];
      void rankRest();
    } catch (thrown) {
      error = failureOf(thrown);
    }
  }

  /** A large backlog opens on a sample of its pages, and the others join when all are ranked. */
  async function rankRest(): Promise<void> {
    if (isRanking) return;
    isRanking = true;
    // Cancelled or failed, the review goes on with the pages that it has.
    const hasMore = await call('review_rank_rest', { scope }).catch(() => false);
    isRanking = false;
    if (hasMore) await queued(() => refresh(draft?.tag, draft?.isTouched));
  }

  $effect(() => {
    void library.version;
    untrack(() => void queued(async () => error ?? refresh()));
  });

  function go(next: LikelyTag | undefined): unknown {
    return next && holdKeys(() => queued(() => choose(next.tag)));
  }

  function decide({ decision }: TagDraft): unknown {
    const next = listed[place + 1];
    const given = decision.accepted.length + decision.unseen.length;
    const parts = [
      given > 0 && `given to ${plural(given, 'page')}`,
      decision.rejected.length > 0 && `rejected for ${plural(decision.rejected.length, 'page')}`,
    ].filter(Boolean);
    if (parts.length === 0) return go(next);
    const said = `“${decision.tag}” ${parts.join(', ')}`;
    return holdKeys(() =>
      queued(async () => {
        if ((await change(() => call('review_decide_tag', { decision }), said)) === undefined)
          return;
        decided.push(decision.tag);
        discardDraft(decision.tag);
        // The change has the list of tags refreshed afterwards.
        await (next ? choose(next.tag) : refresh());
      }),
    );
  }

  function takeBack(): Promise<void> {
    return holdKeys(() => queued(() => undo().then(() => refresh(decided.pop()))));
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

{#if !tags || error}
  <Waiting kind={FORECAST_JOB} {error} onretry={() => queued(refresh)} />
{:else if !draft}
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
        {const likely = $derived(listed[index])}
        {#if likely}
          <div class="tag row">
            <span class="row grow"><TagChip tag={likely.tag} isNew={likely.new} /></span>
            <span class="small faint number" title="Pages that may want it">
              {formatNumber(likely.pages)}
            </span>
          </div>
        {/if}
      {/snippet}
    </VirtualList>
  </div>
  {#if draft.candidates.pages.length > 0}
    {#key draft}<Candidates {draft} isNew={listed[place]?.new} ondecide={decide} />{/key}
  {:else}
    <EmptyState
      icon={Tags}
      title="No more pages for “{draft.tag}”"
      message="None of these pages is likely to want it. Give it to a few by hand, and Tagloom learns what it is for."
    >
      {#if !scope.tagged}
        <Button onclick={() => setParams({ tagged: 'yes', tag: draft?.tag })}>
          Look among tagged pages too
        </Button>
      {/if}
    </EmptyState>
  {/if}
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
