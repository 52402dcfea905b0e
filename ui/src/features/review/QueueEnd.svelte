<!-- @component What shows when no page is waiting: why, and what could come next. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Inbox from '@lucide/svelte/icons/inbox';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { library } from '@/lib/library.svelte';
  import { HOME, navigate, setParams } from '@/lib/navigation.svelte';
  import type { ReviewScope } from '@/wire/ReviewScope';
  import type { QueueStatus } from '@/wire/QueueStatus';

  interface Props {
    scope: ReviewScope;
    status: QueueStatus;
    onunskip: () => unknown;
  }

  let { scope, status, onunskip }: Props = $props();
  const { done, skipped, set_aside } = $derived(status);

  const message = $derived.by(() => {
    if (skipped > 0) return `You reviewed ${plural(done, 'page')} and skipped ${skipped}.`;
    if (done > 0) return `You reviewed ${plural(done, 'page')}.`;
    if (set_aside > 0) return 'Every page here has been reviewed.';
    if (scope.query) return `No ${scope.tagged ? '' : 'waiting '}page matches this search.`;
    return 'You have tagged every page.';
  });

  function reopen(): Promise<unknown> {
    const said = (pages: number): string => `Put ${plural(pages, 'page')} back in the queue`;
    return change(() => call('review_reopen', { scope }), said);
  }
</script>

{#if library.isEmpty}
  <EmptyState
    icon={Inbox}
    title="Nothing to review yet"
    message="Import your bookmarks, and Tagloom suggests tags for them here."
  >
    <Button variant="primary" onclick={() => navigate(HOME)}>Get started</Button>
  </EmptyState>
{:else}
  <EmptyState
    icon={done > 0 ? CircleCheck : Inbox}
    tone={done > 0 ? 'good' : 'plain'}
    title={done + skipped > 0 ? 'That was the last page' : 'Nothing to review'}
    {message}
  >
    {#if skipped > 0}
      <Button variant="primary" onclick={onunskip}>Go through the skipped</Button>
    {/if}
    {#if set_aside > 0}
      <Button onclick={reopen}>Review {plural(set_aside, 'earlier page')} again</Button>
    {/if}
    {#if !scope.tagged}
      <Button onclick={() => setParams({ tagged: 'yes' })}>Review tagged pages too</Button>
    {/if}
  </EmptyState>
{/if}
