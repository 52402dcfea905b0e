<!-- @component The History screen: every change that can be undone or redone, newest first. -->
<script lang="ts">
  import HistoryIcon from '@lucide/svelte/icons/history';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import Screen from '@/components/Screen.svelte';
  import VirtualList from '@/components/VirtualList.svelte';
  import { call } from '@/lib/api';
  import { formatDateTime, plural } from '@/lib/format';
  import { change, warnOf } from '@/lib/history';
  import { showPage } from '@/lib/navigation.svelte';
  import { live } from '@/lib/query.svelte';
  import { toast } from '@/lib/toasts.svelte';
  import type { HistoryStep } from '@/wire/HistoryStep';

  const history = live(() => call('history_list'));
  const steps = $derived(history.value ?? []);
  const undoneCount = $derived(steps.filter(({ undone }) => undone).length);

  async function reverse({ id, undone }: HistoryStep): Promise<void> {
    const command = undone ? 'history_redo_through' : 'history_undo_through';
    const reversed = await change(() => call(command, { step: id }));
    if (reversed) toast(`${undone ? 'Redid' : 'Undid'} ${plural(reversed.length, 'change')}`);
    warnOf(reversed ?? []);
  }
</script>

<Screen
  title="History"
  subtitle={steps.length > 0 ? plural(steps.length, 'change') : undefined}
  layout="fill"
>
  {#if history.error}
    <ErrorState error={history.error} onretry={history.reload} />
  {:else if history.value?.length === 0}
    <EmptyState
      icon={HistoryIcon}
      title="Nothing has been changed"
      message="Each change, here or on the command line, is listed so that it can be undone."
    />
  {:else}
    <VirtualList label="Changes" count={steps.length} rowHeight={44}>
      {#snippet row(at)}
        {const step = $derived(steps[at])}
        {#if step}
          {const { undone, page } = $derived(step)}
          {const verb = $derived(undone ? 'Redo' : 'Undo')}
          {const reach = $derived(undone ? undoneCount - at : at - undoneCount + 1)}
          <div class={['step row', { undone }]} data-step>
            <time class="small faint number">{formatDateTime(step.made)}</time>
            <span class="label truncate">{step.label}</span>
            {#if undone}<span class="small">Undone</span>{/if}
            <span class="row grow">
              {#if page !== null && step.page_title}
                <button type="button" class="page faint truncate" onclick={() => showPage(page)}>
                  {step.page_title}
                </button>
              {/if}
            </span>
            <Button
              variant="ghost"
              size="small"
              icon={undone ? Redo : Undo}
              label="{verb} to here: {step.label}"
              onclick={() => reverse(step)}
            >
              {reach > 1 ? `${verb} ${plural(reach, 'change')}` : verb}
            </Button>
          </div>
        {/if}
      {/snippet}
    </VirtualList>
  {/if}
</Screen>

<style>
  .step {
    gap: var(--space-3);
    height: 100%;
    padding: 0 var(--space-4) 0 var(--space-5);
    border-bottom: 1px solid var(--line);
  }
  .step:hover {
    background: var(--hover);
  }
  time {
    flex: none;
    width: 150px;
  }
  .label {
    font-weight: 500;
  }
  .undone {
    background: var(--sunken);
    color: var(--text-faint);
  }
  .undone .label {
    text-decoration: line-through;
  }
  .page:hover {
    text-decoration: underline;
  }
</style>
