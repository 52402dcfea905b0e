<!-- @component The popup: the open page's card, or the changes that wait for this browser. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Button from '@/components/Button.svelte';
  import Notice from '@/components/Notice.svelte';
  import { plural } from '@/lib/format';
  import { handleKey } from '@/lib/shortcuts.svelte';
  import Toasts from '@/shell/Toasts.svelte';
  import type { BrowserTab } from '@/wire/BrowserTab';
  import type { TabCard } from '@/wire/TabCard';
  import { ask } from './ask';
  import Changes from './Changes.svelte';
  import PageCard from './PageCard.svelte';
  import type { Standing } from './sync';
  import { read } from './tab';

  let open = $state.raw<chrome.tabs.Tab>();
  let shown = $state.raw<{ tab: BrowserTab; card: TabCard }>();
  let standing = $state.raw<Standing>();
  let trouble = $state<string>();
  let showsChanges = $state(false);
  const isWebPage = $derived(/^https?:/.test(open?.url ?? ''));

  const report = ({ message }: Error): string => (trouble = message);

  async function look(at: chrome.tabs.Tab): Promise<void> {
    const tab = await read(at);
    shown = { tab, card: await ask('lookUp', tab, false) };
  }

  async function start(): Promise<void> {
    [open] = await chrome.tabs.query({ active: true, currentWindow: true });
    if (open && isWebPage && !open.incognito) await look(open);
    standing = await ask('standing');
  }

  onMount(() => void start().catch(report));
</script>

<svelte:window onkeydown={handleKey} />

<main class="stack">
  {#if standing && showsChanges}
    <Changes bind:standing onclose={() => (showsChanges = false)} />
  {:else if shown}
    <PageCard {...shown} />
  {:else if open && !isWebPage}
    <p class="soft">Open a web page to save it.</p>
  {:else if open?.incognito}
    {const tab = $derived(open)}
    <p class="soft">This is a private window, so nothing has been read.</p>
    <Button variant="primary" onclick={() => look(tab).catch(report)}>Read this page</Button>
  {:else if !trouble}
    <p class="faint">Reading the page…</p>
  {/if}
  {#if trouble}<Notice tone="bad">{trouble}</Notice>{/if}
  {#if standing?.notice}<Notice tone="warn">{standing.notice}</Notice>{/if}
  {#if standing && !showsChanges && (standing.total > 0 || standing.canUndo)}
    <Button variant="ghost" size="small" onclick={() => (showsChanges = true)}>
      {standing.total > 0
        ? `Tagloom has changes for ${plural(standing.total, 'bookmark')}…`
        : 'Undo the last changes to bookmarks…'}
    </Button>
  {/if}
</main>
<Toasts />

<style>
  /* A popup takes the size of its content. */
  :global(html),
  :global(body) {
    height: auto;
  }
  main {
    width: 560px;
    max-height: 500px;
    padding: var(--space-4);
    overflow-y: auto;
  }
</style>
