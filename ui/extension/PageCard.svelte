<!-- @component The open page with its likely tags and folder, under Review's keys. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Button from '@/components/Button.svelte';
  import Select from '@/components/Select.svelte';
  import { formatFolder, formatPercent, hostOf } from '@/lib/format';
  import { Checklist } from '@/lib/review/checklist.svelte';
  import ReviewCard from '@/lib/review/ReviewCard.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import { attempt, toast } from '@/lib/toasts.svelte';
  import type { BrowserTab } from '@/wire/BrowserTab';
  import type { Marks } from '@/wire/Marks';
  import type { TabCard } from '@/wire/TabCard';
  import type { TabFolders } from '@/wire/TabFolders';
  import { ask } from './ask';
  import { listFolders } from './bookmarks';

  const props: { tab: BrowserTab; card: TabCard } = $props();
  const { tab, card } = untrack(() => props);

  let checklist = $state.raw(new Checklist(card.offers, card.tags));
  /** Undefined until the owner chooses one. */
  let picked = $state<string>();
  let filing = $state.raw<TabFolders>({ likeliest: [], chosen: [] });
  let browserFolders = $state.raw<string[][]>([]);
  let isAsking = $state(false);

  const folder = $derived(picked ?? JSON.stringify(filing.chosen));
  const options = $derived.by(() => {
    const paths = [
      ...filing.likeliest.map(({ path }) => path),
      filing.chosen,
      [],
      ...browserFolders,
    ];
    return [...new Set(paths.map((path) => JSON.stringify(path)))].map((value, place) => {
      const [name, confidence] = [
        formatFolder(JSON.parse(value)),
        filing.likeliest[place]?.confidence,
      ];
      const label = confidence ? `${name} · ${formatPercent(confidence)}` : name || 'No folder';
      return { value, label };
    });
  });

  const suggested = ask('folders', tab).then((answer) => (filing = answer));
  onMount(async () => (browserFolders = await listFolders()));

  async function save(marks: Marks): Promise<void> {
    await suggested;
    await ask('save', tab, marks, JSON.parse(folder));
    window.close();
  }

  function stepFolder(chord: string): void {
    const at = options.findIndex(({ value }) => value === folder);
    picked = options.at((at + (chord.endsWith('Up') ? -1 : 1)) % options.length)?.value ?? folder;
  }

  async function askChatModel(): Promise<void> {
    isAsking = true;
    const { offers, notice } = await ask('lookUp', tab, true).finally(() => (isAsking = false));
    if (notice) toast(notice);
    else if (checklist.isEdited) toast('The answer came after your own choices, which stand.');
    else checklist = new Checklist(offers, card.tags);
  }

  useShortcuts('Folder', [
    {
      keys: ['shift+ArrowUp', 'shift+ArrowDown'],
      label: 'Choose a folder',
      whileTyping: true,
      run: stepFolder,
    },
  ]);
</script>

<ReviewCard
  {checklist}
  removable
  labels={{ accept: 'Save', skip: 'Close' }}
  complete={(typed, taken) => ask('complete', typed, taken)}
  onaccept={save}
  onskip={() => window.close()}
>
  <header>
    <h2 class="truncate" dir="auto">{tab.title || tab.url}</h2>
    <p class="small faint">{hostOf(tab.url)}{card.is_saved ? ' · Saved already' : ''}</p>
  </header>
  {#snippet actions()}
    <div class="folder" title="Shift+↑ and Shift+↓ choose a folder">
      <Select label="Folder" {options} bind:value={() => folder, (value) => (picked = value)} />
    </div>
    {#if card.can_ask}
      <Button variant="ghost" disabled={isAsking} onclick={() => attempt(askChatModel)}>
        {isAsking ? 'Asking…' : 'Ask the model'}
      </Button>
    {/if}
  {/snippet}
</ReviewCard>

<style>
  /* One page only, so no room is kept for lines that it lacks. */
  :global(main .review-card ul[role='listbox']) {
    flex-basis: auto;
  }
  .folder :global(select) {
    max-width: 220px;
    text-overflow: ellipsis;
  }
</style>
