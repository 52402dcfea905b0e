<!-- @component The review card for one page of a site. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import Button from '@/components/Button.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import { call } from '@/lib/api';
  import { change, undo } from '@/lib/history';
  import { library } from '@/lib/library.svelte';
  import { holdKeys } from '@/lib/review/hold';
  import ReviewCard from '@/lib/review/ReviewCard.svelte';
  import { Checklist } from '@/lib/review/checklist.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import { attempt } from '@/lib/toasts.svelte';
  import type { Marks } from '@/wire/Marks';
  import type { SiteCard } from '@/wire/SiteCard';
  import type { SiteRow } from '@/wire/SiteRow';
  import CopyMenu from './CopyMenu.svelte';
  import { session } from './session.svelte';

  interface Props {
    page: SiteRow;
    /** The path of the page so many steps further down the list. */
    neighbour: (step: number) => string | undefined;
  }

  let { page, neighbour }: Props = $props();

  let shown = $state.raw<{ card: SiteCard; checklist: Checklist }>();
  let latestRequest = 0;
  /** The page of each decision, by its step in the history. */
  const decided: Record<number, string> = {};
  const standing = (card: SiteCard): string =>
    JSON.stringify([card.path, card.keywords, card.rejected]);

  /** The owner's marks stay for as long as the page stands as it did. */
  async function load(path: string): Promise<void> {
    const request = ++latestRequest;
    const [card] = await call('site_cards', { paths: [path] });
    // A newer request has overtaken this one, unless it is for the same page.
    if (!card || (request !== latestRequest && path !== page.path)) return;
    if (shown && standing(shown.card) === standing(card)) return;
    shown = { card, checklist: new Checklist(card.offers, card.keywords) };
  }

  $effect(() => {
    void library.version;
    const { path } = page;
    untrack(() => void attempt(() => load(path)));
  });

  async function goTo(path: string | undefined): Promise<void> {
    if (path === undefined) return;
    session.page = path;
    await load(path);
  }

  async function accept(path: string, marks: Marks): Promise<void> {
    const next = neighbour(1);
    const step = await change(() => call('site_decide', { path, marks }));
    if (step === undefined) return;
    if (step !== null) decided[step] = path;
    await goTo(next);
  }

  const back = (): Promise<unknown> => attempt(() => holdKeys(() => goTo(neighbour(-1))));

  function undoAndShow(): Promise<unknown> {
    return holdKeys(async () => {
      const step = await undo();
      await goTo(step && decided[step.id]);
    });
  }

  function never(keyword: string): Promise<unknown> {
    const message = `“${keyword}” will not be suggested on this site`;
    return change(() => call('site_never', { keyword }), message);
  }

  useShortcuts('Site', [
    { keys: 'ArrowLeft', label: 'Previous page', run: back },
    { keys: 'mod+z', label: 'Undo, and show that page', run: undoAndShow },
  ]);
</script>

<div class="review stack">
  {#if shown}
    {const { card, checklist } = $derived(shown)}
    {const { path } = $derived(card)}
    <ReviewCard
      {checklist}
      noun="keyword"
      removable
      complete={(typed, taken) => call('site_complete', { path, typed, taken })}
      onaccept={(marks) => accept(path, marks)}
      onskip={() => goTo(neighbour(1))}
      onnever={never}
    >
      <header aria-live="polite">
        <h2 class="truncate">{card.title || path}</h2>
        <p class="path small faint truncate" data-path>{path}</p>
        <p class="excerpt soft">{card.excerpt}</p>
      </header>
      {#snippet actions()}
        <Button variant="ghost" icon={Undo} label="Undo" keys="mod+z" onclick={undoAndShow} />
        <Button
          variant="ghost"
          icon={ArrowLeft}
          label="Previous page"
          keys="ArrowLeft"
          onclick={back}
        />
        <CopyMenu
          keywords={[
            ...checklist.existing.filter((keyword) => !checklist.removed.includes(keyword)),
            ...checklist.chosen.map(({ tag }) => tag),
          ]}
        />
      {/snippet}
    </ReviewCard>
    {#if card.rejected.length > 0}
      <div class="rejected row wrap small faint">
        Rejected here:
        {#each card.rejected as keyword (keyword)}
          <TagChip
            tag={keyword}
            muted
            size="small"
            onremove={() => change(() => call('site_reconsider', { path, keyword }))}
          />
        {/each}
      </div>
    {/if}
  {/if}
</div>

<style>
  .review {
    flex: 1;
    min-width: 0;
    max-width: 860px;
    margin: 0 auto;
    padding: var(--space-4) var(--space-5);
    overflow-y: auto;
  }
  header {
    flex: none;
  }
  h2 {
    font-size: var(--text-xl);
  }
  .path {
    font-family: var(--font-mono);
  }
  .excerpt {
    height: 2lh;
    margin-top: var(--space-2);
    overflow: hidden;
  }
  .rejected {
    gap: var(--space-1);
  }
</style>
