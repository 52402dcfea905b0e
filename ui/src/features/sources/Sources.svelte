<!-- @component The Sources screen: what is new, what waits to be sent, and how each source stands. -->
<script lang="ts">
  import Plug from '@lucide/svelte/icons/plug';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import Notice from '@/components/Notice.svelte';
  import Screen from '@/components/Screen.svelte';
  import Section from '@/components/Section.svelte';
  import { transfer } from '@/features/transfer/dialogs.svelte';
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { jobs } from '@/lib/jobs.svelte';
  import { showSearch } from '@/lib/navigation.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import Inbox from './Inbox.svelte';
  import SourceRow from './SourceRow.svelte';
  import { reviewInbox, sources, SYNC_JOB } from './sourceList.svelte';

  const WARNINGS_SHOWN = 20;

  const overview = $derived(sources.overview);
  const isBusy = $derived(jobs.find(SYNC_JOB) !== undefined);
  const canSync = $derived(overview?.sources.some(({ kind }) => kind !== 'export'));

  const connect = (): unknown => (sources.task = { kind: 'connect' });
  const chooseImport = (): void => transfer.start({ kind: 'choose' });
  const showOutbox = (): unknown => (sources.task = { kind: 'send' });

  /** Gives up the focus, so that Enter goes on to what the sync brings. */
  function sync(event: MouseEvent & { currentTarget: HTMLElement }): unknown {
    event.currentTarget.blur();
    return sources.sync();
  }

  function trashGone(): unknown {
    const said = (pages: number): string => `Moved ${plural(pages, 'page')} to the trash`;
    return change(() => call('sources_trash_gone'), said);
  }

  useShortcuts('Sources', [
    {
      keys: 'Enter',
      label: 'Send what waits, or else review the inbox',
      when: () => sources.waiting > 0 || Boolean(overview?.new),
      run: () => (sources.waiting > 0 ? showOutbox() : reviewInbox()),
    },
    {
      keys: ['Delete', 'Backspace'],
      label: 'Move what is gone to the trash',
      when: () => Boolean(overview?.gone),
      run: trashGone,
    },
  ]);
</script>

{#snippet ways(isFirst: boolean)}
  <Button icon={Plug} variant={isFirst ? 'primary' : 'secondary'} onclick={connect}>
    Connect a service…
  </Button>
  <Button onclick={chooseImport}>Add a browser or a file…</Button>
{/snippet}

<Screen title="Sources">
  {#snippet actions()}
    {#if canSync}
      <Button icon={RefreshCw} keys="mod+shift+r" disabled={isBusy} onclick={sync}>Sync now</Button>
    {/if}
  {/snippet}
  {#if overview?.sources.length === 0}
    <EmptyState
      icon={RefreshCw}
      title="Stay in step with your bookmarks"
      message="Go on bookmarking where you do now. New pages arrive here, and your tags go back to linkding, Pinboard, Shaarli or Karakeep."
    >
      {@render ways(true)}
    </EmptyState>
  {:else if overview}
    {#if sources.warnings.length > 0}
      <Notice tone="warn">
        {#each sources.warnings.slice(0, WARNINGS_SHOWN) as warning, at (at)}
          <p class="warning">{warning}</p>
        {/each}
        {#if sources.warnings.length > WARNINGS_SHOWN}
          <p>And {sources.warnings.length - WARNINGS_SHOWN} more.</p>
        {/if}
      </Notice>
    {/if}
    {#if sources.waiting > 0}
      <Section
        title="{plural(sources.waiting, 'page')} to send"
        description="Their tags have changed here. You see each change before it goes."
      >
        {#snippet actions()}
          <Button variant="primary" keys="Enter" onclick={showOutbox}>See and send…</Button>
        {/snippet}
      </Section>
    {/if}
    {#if overview.new > 0}<Inbox count={overview.new} isNext={sources.waiting === 0} />{/if}
    {#if overview.gone > 0}
      <Section
        title="{plural(overview.gone, 'page')} gone"
        description="Deleted where they came from. Here they stay until you decide."
      >
        {#snippet actions()}
          <Button variant="ghost" onclick={() => showSearch('is:gone')}>Show</Button>
          <Button onclick={() => change(() => call('sources_keep_gone'), 'Kept them')}>Keep</Button>
          <Button keys="Delete" onclick={trashGone}>Move to the trash</Button>
        {/snippet}
      </Section>
    {/if}
    <Section title="Your sources">
      {#snippet actions()}{@render ways(false)}{/snippet}
      <ul>
        {#each overview.sources as source (source.id)}<SourceRow {source} />{/each}
      </ul>
    </Section>
  {/if}
</Screen>

<style>
  ul {
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
  }
  .warning {
    overflow-wrap: anywhere;
  }
</style>
