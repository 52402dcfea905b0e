<!-- @component Accepts every suggestion above a confidence, after showing what that covers. -->
<script lang="ts">
  import Inbox from '@lucide/svelte/icons/inbox';
  import Button from '@/components/Button.svelte';
  import Checkbox from '@/components/Checkbox.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import Section from '@/components/Section.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import { call } from '@/lib/api';
  import { formatNumber, formatPercent, plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { isTyping } from '@/lib/keys';
  import { live, load } from '@/lib/query.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { ReviewScope } from '@/wire/ReviewScope';
  import { FORECAST_JOB, useCancelOnLeave } from './jobs';
  import PageLine from './PageLine.svelte';
  import Waiting from './Waiting.svelte';

  let { scope }: { scope: ReviewScope } = $props();

  const LEAST = 30;
  const MOST = 99;
  let percent = $state(80);
  let newTags = $state(false);
  let accepting = $state(false);
  let isNewReview = true;
  useCancelOnLeave(FORECAST_JOB);

  const curve = live(async () => {
    const bulk = { scope, above: 0, new_tags: newTags, partly_tagged: true };
    const answer = await call('review_curve', { bulk, isNewReview });
    isNewReview = false;
    return answer;
  });
  const bulk = $derived({ scope, above: percent / 100, new_tags: newTags, partly_tagged: true });
  const totals = $derived(curve.value?.by_percent[percent]);
  const bars = $derived(curve.value?.by_percent.slice(LEAST, MOST + 1) ?? []);
  const sample = load(async () => (curve.value ? call('review_sample', { bulk }) : []));
  const canAccept = $derived(Boolean(totals?.tags) && !accepting && !curve.loading);

  async function accept(): Promise<void> {
    accepting = true;
    await change(
      () => call('review_accept_all', { bulk }),
      ({ tags, pages }) => `Added ${plural(tags, 'tag')} to ${plural(pages, 'page')}`,
    );
    accepting = false;
  }

  useShortcuts('Bulk accept', [
    { keys: 'mod+Enter', label: 'Accept them all', when: () => canAccept, run: accept },
  ]);
</script>

{#if accepting}
  <Waiting kind="review-accept" onretry={accept} />
{:else if !curve.value || !totals || curve.error}
  <Waiting kind={FORECAST_JOB} error={curve.error} onretry={curve.reload} />
{:else if curve.value.waiting === 0}
  <EmptyState icon={Inbox} title="Nothing to accept" message="No page here waits for review." />
{:else}
  <div class="bulk">
    <div class="column stack">
      <div class="card stack">
        <dl class="number" aria-live="polite">
          <div>
            <dt>Tags</dt>
            <dd data-total="tags">{formatNumber(totals.tags)}</dd>
          </div>
          <div>
            <dt>Pages</dt>
            <dd data-total="pages">
              {formatNumber(totals.pages)}
              <small>of {formatNumber(curve.value.waiting)}</small>
            </dd>
          </div>
          <div>
            <dt>Expected to be right</dt>
            <dd>
              {totals.tags > 0 ? formatPercent(totals.precision) : '–'}
              <small>
                about {formatNumber(Math.round(totals.tags * (1 - totals.precision)))} wrong
              </small>
            </dd>
          </div>
        </dl>
        <div>
          <div class="curve" aria-hidden="true">
            {#each bars as { tags }, index (index)}
              <span
                class={{ taken: LEAST + index >= percent }}
                style:height={formatPercent(tags / (bars[0]?.tags || 1))}
              ></span>
            {/each}
          </div>
          <input
            type="range"
            aria-label="Least confidence"
            aria-valuetext="{percent}%"
            min={LEAST}
            max={MOST}
            bind:value={percent}
            style:--at={formatPercent((percent - LEAST) / (MOST - LEAST))}
            {@attach (slider) => {
              if (!isTyping(document.activeElement)) slider.focus();
            }}
          />
          <div class="ends row small faint">
            <span>More tags</span>
            <strong class="soft number">Confidence of {percent}% or more</strong>
            <span>Fewer mistakes</span>
          </div>
        </div>
        <div class="row foot">
          <div class="grow">
            <Checkbox label="Also tags that are new to the library" bind:checked={newTags} />
          </div>
          <Button variant="primary" keys="mod+Enter" disabled={!canAccept} onclick={accept}>
            Accept {plural(totals.tags, 'tag')}
          </Button>
        </div>
      </div>
      <Section
        title="A sample"
        description="One undo takes them all back. Tagloom does not learn from tags accepted this way."
      >
        <ul>
          {#each sample.value ?? [] as { page, suggestions } (page.id)}
            <PageLine {page}>
              {#each suggestions as { tag, new: isNew } (tag)}<TagChip {tag} {isNew} />{/each}
            </PageLine>
          {:else}
            {#if totals.tags === 0}
              <li class="faint">No suggestion is that likely. Move the slider to the left.</li>
            {/if}
          {/each}
        </ul>
      </Section>
    </div>
  </div>
{/if}

<style>
  .bulk {
    flex: 1;
    overflow-y: auto;
  }
  .column {
    gap: var(--space-5);
    max-width: 808px;
    margin: 0 auto;
    padding: var(--space-5);
  }
  .card {
    gap: var(--space-4);
    padding: 20px var(--space-5) var(--space-4);
  }
  dl {
    display: grid;
    grid-template-columns: 2fr 3fr 3fr;
  }
  dt,
  small {
    color: var(--text-faint);
    font-size: var(--text-sm);
    font-weight: 400;
  }
  dd {
    font-size: var(--text-2xl);
    font-weight: 600;
    line-height: 1.25;
  }
  .curve {
    display: flex;
    align-items: flex-end;
    gap: 2px;
    height: 56px;
    margin: 0 4px 2px;
  }
  .curve span {
    flex: 1;
    min-height: 1px;
    border-radius: 2px 2px 0 0;
    background: var(--pressed);
  }
  .curve .taken {
    background: var(--accent);
  }
  input {
    width: 100%;
    height: 20px;
    outline: none;
    background: linear-gradient(to right, var(--line-strong) var(--at), var(--accent) 0) center /
      100% 4px no-repeat;
    appearance: none;
  }
  input::-webkit-slider-thumb {
    width: 16px;
    height: 16px;
    border: 2px solid var(--accent);
    border-radius: 50%;
    background: var(--on-accent);
    appearance: none;
  }
  input:focus-visible::-webkit-slider-thumb {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 4px var(--accent);
  }
  .ends {
    justify-content: space-between;
  }
  .foot {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
