<!-- @component The plan for tagging a whole library, to edit and apply. Its parameter is `query`. -->
<script lang="ts">
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import Screen from '@/components/Screen.svelte';
  import SearchField from '@/components/SearchField.svelte';
  import Tabs from '@/components/Tabs.svelte';
  import { useCancelOnLeave } from '@/features/review/jobs';
  import Waiting from '@/features/review/Waiting.svelte';
  import { call } from '@/lib/api';
  import { formatNumber, plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { HOME, navigate, setParams, type Params } from '@/lib/navigation.svelte';
  import { live } from '@/lib/query.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import { choices } from './choices.svelte';
  import PlannedTags from './PlannedTags.svelte';

  let { params }: { params: Params } = $props();

  const PLAN_JOB = 'autotag-plan';
  const BOLDNESS = [
    { value: 'careful', label: 'Careful' },
    { value: 'balanced', label: 'Balanced' },
    { value: 'bold', label: 'Bold' },
  ] as const;

  const query = $derived(params.query ?? '');
  let filter = $state('');
  let filterField = $state<SearchField>();
  let applying = $state(false);
  // Applying changes the library, which must not have the pages ranked again.
  const plan = live(async () =>
    applying ? undefined : call('autotag_plan', { query, choices: choices.value }),
  );
  const { pages = 0, covered = 0, added = 0, removed = 0, tags = [] } = $derived({ ...plan.value });
  const kept = $derived(tags.filter(({ dropped }) => !dropped).length);
  const isShown = $derived(tags.length + removed > 0 && !plan.error && !applying);
  const changes = $derived(added + removed > 0 || choices.isEdited);
  useCancelOnLeave(PLAN_JOB);

  async function apply(): Promise<void> {
    applying = true;
    const outcome = await change(
      () => call('autotag_apply', { query, choices: choices.value }),
      ({ pages }) => (pages > 0 ? `Tagged ${plural(pages, 'page')}` : 'Changed the tags'),
    );
    applying = outcome !== undefined;
    if (!outcome) return;
    choices.reset();
    navigate(HOME, { query });
  }

  function startOver(): void {
    if (plan.error?.code !== 'cancelled') choices.reset();
    plan.reload();
  }

  useShortcuts('Autotag', [
    { keys: ['/', 'mod+f'], label: 'Find a tag', run: () => filterField?.focus() },
    {
      keys: 'mod+Enter',
      label: 'Apply the plan',
      whileTyping: true,
      when: () => isShown && changes,
      run: apply,
    },
  ]);
</script>

{#snippet toolbar()}
  <div class="grow">
    <SearchField bind:this={filterField} bind:value={filter} label="Find a tag" keys="/" />
  </div>
  {#if choices.isEdited}
    <Button variant="ghost" onclick={() => choices.reset()}>Discard my edits</Button>
  {/if}
  <Tabs label="How bold" tabs={BOLDNESS} bind:value={choices.boldness} />
{/snippet}

{#snippet footer()}
  <p class="grow soft number" role="status">
    <strong>{plural(kept, 'tag')} for {formatNumber(covered)} of {plural(pages, 'page')}.</strong>
    {#if removed > 0}{plural(removed, 'earlier automatic tag')} will come off.{/if}
    {changes ? 'One undo takes it all back.' : 'The pages have these already.'}
  </p>
  {#if changes}
    <Button variant="primary" keys="mod+Enter" onclick={apply}>Apply the plan</Button>
  {:else}
    <Button variant="primary" onclick={() => navigate('review', { mode: 'tags', query })}>
      Check them by tag
    </Button>
  {/if}
{/snippet}

<Screen
  title="Autotag"
  subtitle={query ? 'Only the pages that you chose' : undefined}
  layout="fill"
  toolbar={isShown ? toolbar : undefined}
  footer={isShown ? footer : undefined}
>
  {#snippet actions()}
    {#if query}
      <Button variant="ghost" onclick={() => setParams({ query: undefined })}>
        Plan for all pages
      </Button>
    {/if}
    <Button variant="ghost" onclick={() => navigate('review', { query })}>Review one by one</Button>
  {/snippet}
  {#if applying}
    <Waiting kind="autotag-apply" onretry={apply} />
  {:else if isShown}
    <PlannedTags {tags} {filter} />
  {:else if !plan.value || plan.error}
    <Waiting kind={PLAN_JOB} error={plan.error} onretry={startOver} />
  {:else if pages === 0}
    <EmptyState
      icon={WandSparkles}
      title="No page waits for tags"
      message="Import bookmarks that have none, and Tagloom makes a plan for them here."
    />
  {:else}
    <EmptyState
      icon={WandSparkles}
      title="No tag is likely enough"
      message="These pages have too little in common. Fetch their text, or tag a few in Review."
    >
      {#if choices.boldness !== 'bold'}
        <Button onclick={() => (choices.boldness = 'bold')}>Be bolder</Button>
      {/if}
    </EmptyState>
  {/if}
</Screen>
