<!-- @component Review page by page. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onDestroy, onMount, untrack } from 'svelte';
  import Button from '@/components/Button.svelte';
  import Progress from '@/components/Progress.svelte';
  import ModelOffer from '@/features/model/ModelOffer.svelte';
  import { call } from '@/lib/api';
  import { openInBrowser } from '@/lib/desktop';
  import { formatNumber } from '@/lib/format';
  import { change, redo, undo, withdrawOffer } from '@/lib/history';
  import { library } from '@/lib/library.svelte';
  import { holdKeys } from '@/lib/review/hold';
  import ReviewCard from '@/lib/review/ReviewCard.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { Marks } from '@/wire/Marks';
  import type { MethodChoice } from '@/wire/MethodChoice';
  import type { ReviewOrder } from '@/wire/ReviewOrder';
  import type { ReviewScope } from '@/wire/ReviewScope';
  import Evidence from './Evidence.svelte';
  import PageHeading from './PageHeading.svelte';
  import QueueEnd from './QueueEnd.svelte';
  import { Queue } from './queue.svelte';
  import Waiting from './Waiting.svelte';

  let request: { scope: ReviewScope; order: ReviewOrder; method: MethodChoice } = $props();

  const queue = new Queue();
  const { status, shown } = $derived(queue);

  const open = (): void => void queue.open({ ...request });
  onMount(open);
  onDestroy(() => queue.keepMarks());
  $effect(() => {
    void library.version;
    untrack(() => void queue.follow());
  });

  function showAfter(work: () => Promise<unknown>): Promise<void> {
    return holdKeys(() => work().then(() => queue.step(() => call('review_turn'))));
  }

  function unskip(count: number): Promise<void> {
    return holdKeys(() => queue.step(() => call('review_unskip', { count })));
  }

  async function accept(marks: Marks): Promise<void> {
    // A toast's Undo would now take back this decision, and not the change that it names.
    withdrawOffer();
    await queue.decide(marks);
  }

  function never(tag: string): Promise<unknown> {
    const mark = (): Promise<void> => call('vocabulary_set_never_suggest', { tag, never: true });
    return change(mark, `“${tag}” will never be suggested`);
  }

  function lift(page: number, tag: string): Promise<void> {
    return showAfter(() => change(() => call('review_lift', { page, tag })));
  }

  const browse = (): unknown => shown && openInBrowser(shown.page.url);

  useShortcuts('Review', [
    { keys: 'ArrowLeft', label: 'Back to the last skipped page', run: () => unskip(1) },
    { keys: 'mod+o', label: 'Open in the browser', whileTyping: true, run: browse },
    { keys: 'mod+z', label: 'Undo, and bring the page back', run: () => showAfter(undo) },
    { keys: ['mod+shift+z', 'mod+y'], label: 'Redo', run: () => showAfter(redo) },
  ]);
</script>

{#if !status}
  <Waiting kind="review-open" error={queue.error} onretry={open} />
{:else if !shown}
  <QueueEnd scope={request.scope} {status} onunskip={() => unskip(status.skipped)} />
{:else}
  {const { done, skipped, left } = $derived(status)}
  <div class="queue">
    <div class="work stack">
      <ModelOffer />
      <div class="status row small faint number">
        <div class="grow">
          <Progress label="Pages reviewed" {done} total={done + skipped + left} />
        </div>
        <span data-status>
          {formatNumber(done)} done ·
          {#if skipped > 0}{formatNumber(skipped)} skipped ·{/if}
          {formatNumber(left)} left
        </span>
      </div>
      <ReviewCard
        checklist={shown.checklist}
        removable
        complete={(typed, taken) => call('review_complete', { page: shown.page.id, typed, taken })}
        onaccept={accept}
        onskip={() => queue.step(() => call('review_skip', { page: shown.page.id }))}
        onnever={never}
      >
        <PageHeading page={shown.page} />
        {#snippet actions()}
          <Button
            variant="ghost"
            icon={Undo}
            label="Undo"
            keys="mod+z"
            disabled={done === 0}
            onclick={() => showAfter(undo)}
          />
          <Button
            variant="ghost"
            icon={ArrowLeft}
            label="Back to the last skipped page"
            keys="ArrowLeft"
            disabled={skipped === 0}
            onclick={() => unskip(1)}
          />
          <Button
            variant="ghost"
            icon={ExternalLink}
            label="Open in the browser"
            keys="mod+o"
            onclick={browse}
          />
        {/snippet}
      </ReviewCard>
    </div>
    <Evidence {shown} previous={queue.previous} onlift={(tag) => lift(shown.page.id, tag)} />
  </div>
{/if}

<style>
  .queue {
    display: flex;
    flex: 1;
    min-width: 0;
    container-type: inline-size;
  }
  .work {
    flex: 1;
    gap: var(--space-4);
    max-width: 860px;
    margin: 0 auto;
    padding: var(--space-4) var(--space-5);
    overflow-y: auto;
  }
  .status {
    gap: var(--space-3);
  }
</style>
