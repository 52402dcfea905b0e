<!-- @component The first step for an untagged library: proposed tags to keep, rename or drop. -->
<script lang="ts">
  import Sprout from '@lucide/svelte/icons/sprout';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import JobProgress from '@/components/JobProgress.svelte';
  import Screen from '@/components/Screen.svelte';
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { jobs } from '@/lib/jobs.svelte';
  import { navigate } from '@/lib/navigation.svelte';
  import { load } from '@/lib/query.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import { Draft, choicesOf, type Verdict } from './draft.svelte';
  import StarterCard from './StarterCard.svelte';

  const AT_A_TIME = 40;
  const MOST_PROPOSALS = 200;

  const found = load(async () => {
    const limit = MOST_PROPOSALS;
    const proposals = await call('vocabulary_propose_starter', { limit });
    return proposals.map((proposal) => new Draft(proposal));
  });
  let shown = $state(AT_A_TIME);
  let cursor = $state(0);
  const cards = $state<StarterCard[]>([]);
  const drafts = $derived(found.value?.slice(0, shown) ?? []);
  const choices = $derived(choicesOf(drafts));
  const undecided = $derived(drafts.filter((draft) => !draft.verdict));
  const job = $derived(jobs.find('starter'));
  const canSave = $derived(choices.kept.length + choices.dropped.length > 0);

  function moveBy(step: number): void {
    cursor = Math.max(0, Math.min(drafts.length - 1, cursor + step));
    cards[cursor]?.focus();
  }

  function decide(verdict: Verdict): void {
    drafts[cursor]?.decide(verdict);
    moveBy(1);
  }

  async function save(): Promise<void> {
    const kept = plural(choices.kept.length, 'tag');
    const pages = await change(
      () => call('vocabulary_adopt_starter', { choices }),
      (pages) => `Kept ${kept}, and tagged ${plural(pages, 'example page')}`,
    );
    if (pages !== undefined) navigate('review');
  }

  useShortcuts('Starting tags', [
    { keys: ['j', 'ArrowRight'], label: 'Next tag', run: () => moveBy(1) },
    { keys: ['k', 'ArrowLeft'], label: 'Previous tag', run: () => moveBy(-1) },
    { keys: ['y', 'Enter'], label: 'Keep', run: () => decide('keep') },
    { keys: 'x', label: 'Drop', run: () => decide('drop') },
    { keys: 'r', label: 'Rename', run: () => cards[cursor]?.rename() },
    {
      keys: ['1', '2', '3', '4', '5'],
      shownAs: '1–5',
      label: 'Tick or untick an example',
      run: (key) => drafts[cursor]?.toggle(Number(key) - 1),
    },
    { keys: 'mod+Enter', label: 'Save', when: () => canSave, whileTyping: true, run: save },
  ]);
</script>

{#snippet footer()}
  <span class="grow soft number" role="status">
    {choices.kept.length} kept · {choices.dropped.length} dropped · {undecided.length} undecided
  </span>
  <Button
    disabled={undecided.length === 0}
    onclick={() => undecided.forEach((draft) => draft.decide('keep'))}
  >
    Keep the rest
  </Button>
  <Button variant="primary" keys="mod+Enter" disabled={!canSave} onclick={save}>
    Save and review
  </Button>
{/snippet}

<Screen title="Starting tags" layout="wide" footer={drafts.length ? footer : undefined}>
  {#if found.error}
    <ErrorState error={found.error} onretry={found.reload} />
  {:else if drafts.length}
    <p class="soft">
      These come up most in your untagged pages. A tag that you keep goes on its ticked examples,
      and Tagloom learns it from them. One that you drop is never suggested.
    </p>
    <div class="cards">
      {#each drafts as draft, at (draft)}
        <StarterCard
          bind:this={cards[at]}
          {draft}
          active={at === cursor}
          onenter={() => (cursor = at)}
          onrenamed={() => decide('keep')}
        />
      {/each}
    </div>
    {#if shown < (found.value?.length ?? 0)}
      <div class="row"><Button onclick={() => (shown += AT_A_TIME)}>Show more</Button></div>
    {/if}
  {:else if found.value}
    <EmptyState
      icon={Sprout}
      title="No tags to propose"
      message="No new tag fits several untagged pages. Import more pages, or fetch their text, and look again."
    >
      <Button onclick={() => navigate('review')}>Go to Review</Button>
    </EmptyState>
  {:else}
    <EmptyState icon={Sprout} title="Reading your pages…">
      {#if job}<div class="job"><JobProgress {job} /></div>{/if}
    </EmptyState>
  {/if}
</Screen>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(400px, 100%), 1fr));
    gap: var(--space-3);
  }
  .job {
    width: 280px;
  }
</style>
