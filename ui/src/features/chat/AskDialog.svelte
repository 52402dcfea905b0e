<!-- @component Says what a run would send, then runs it. Also reports trouble in the background. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import JobProgress from '@/components/JobProgress.svelte';
  import Notice from '@/components/Notice.svelte';
  import { call, useEvent } from '@/lib/api';
  import { formatNumber, plural } from '@/lib/format';
  import { jobs } from '@/lib/jobs.svelte';
  import { load } from '@/lib/query.svelte';
  import { attempt, toast } from '@/lib/toasts.svelte';
  import { asking } from './asking.svelte';

  useEvent('chat-trouble', (notice) => toast(notice));

  const estimate = load(async () => {
    const { query } = asking;
    return query === undefined ? undefined : call('chat_estimate', { query });
  });
  const counting = $derived(jobs.find('chat-estimate'));
  const close = (): void => (asking.query = undefined);

  async function ask(query: string): Promise<void> {
    close();
    await attempt(async () => {
      const { answers, notice } = await call('chat_ask', { query });
      toast(notice ?? `The chat model gave ${plural(answers, 'answer')}`);
    });
  }
</script>

{#if asking.query !== undefined}
  {const query = $derived(asking.query)}
  {const plan = $derived(estimate.loading ? undefined : estimate.value)}
  <Dialog
    size="small"
    title="Ask the chat model?"
    description="It starts where Tagloom is least sure. Stop it at any time; the next run goes on from there."
    onclose={close}
    onsubmit={() => ask(query)}
  >
    {#if estimate.error}
      <Notice tone="bad">{estimate.error.message}</Notice>
    {:else if plan}
      <p>{plural(plan.requests, 'request')}, with about {formatNumber(plan.tokens)} tokens.</p>
      {#if plan.withheld > 0}
        <p class="soft">Kept on this computer as private: {plural(plan.withheld, 'page')}.</p>
      {/if}
      {#if plan.postponed > 0}
        <p class="soft">Past the cap, for another run: {plural(plan.postponed, 'page')}.</p>
      {/if}
    {:else if counting}
      <JobProgress job={counting} />
    {/if}
    {#snippet footer()}
      <Button onclick={close}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={!plan?.requests}>Ask</Button>
    {/snippet}
  </Dialog>
{/if}
