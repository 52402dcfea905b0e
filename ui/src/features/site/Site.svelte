<!-- @component The Site screen: keywords for the owner's own pages. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import FilePen from '@lucide/svelte/icons/file-pen';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import Table from '@lucide/svelte/icons/table';
  import { onMount } from 'svelte';
  import Button from '@/components/Button.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import Menu, { type MenuItem } from '@/components/Menu.svelte';
  import Screen from '@/components/Screen.svelte';
  import Tabs from '@/components/Tabs.svelte';
  import { call } from '@/lib/api';
  import { pickSavePath } from '@/lib/desktop';
  import { useFileDrop } from '@/lib/drop.svelte';
  import { plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { live } from '@/lib/query.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import { attempt, toast } from '@/lib/toasts.svelte';
  import AddressDialog from './AddressDialog.svelte';
  import Audit from './Audit.svelte';
  import { session } from './session.svelte';
  import Draft from './Draft.svelte';
  import Pages from './Pages.svelte';
  import Preview from './Preview.svelte';
  import TemplateGap from './TemplateGap.svelte';
  import Welcome from './Welcome.svelte';

  const TABS = [
    { value: 'pages', label: 'Pages' },
    { value: 'audit', label: 'Audit' },
    { value: 'draft', label: 'Text or URL' },
  ] as const;

  let tab = $state<(typeof TABS)[number]['value']>('pages');
  let previewing = $state<'decided' | 'fill'>();
  let asksForAddress = $state(false);
  const overview = live(async () => (session.state === 'open' ? call('site_overview') : undefined));
  const site = $derived(session.state === 'open' ? overview.value : undefined);
  const pending = $derived(site?.pages.filter((page) => page.is_pending).length ?? 0);
  const subtitle = $derived(
    site &&
      [site.path.split(/[\\/]/).findLast(Boolean), site.generator].filter(Boolean).join(' · '),
  );

  const menu = $derived.by((): MenuItem[] => {
    const opening = [
      { label: 'Open a folder…', keys: 'mod+o', run: () => session.chooseFolder() },
      { label: 'Open a page, WordPress export or sitemap…', run: () => session.chooseFile() },
      { label: 'Open an address…', run: () => (asksForAddress = true) },
    ];
    if (!site) return opening;
    const { path, field } = site;
    const usesTags = session.choice?.field !== undefined;
    const otherField = {
      label: usesTags ? 'Work on keywords, not tags' : 'Work on tags, not keywords',
      run: () => session.open({ path, field: usesTags ? undefined : 'tags' }),
    };
    const discard = {
      label: 'Discard unwritten changes',
      danger: true,
      run: () => change(() => call('site_discard'), 'Discarded the unwritten changes'),
    };
    return [
      ...opening,
      { label: 'Read the site again', run: () => session.open() },
      { label: 'Export a table…', run: exportTable },
      ...(field ? [otherField] : []),
      ...(pending > 0 ? [discard] : []),
    ];
  });

  function exportTable(): Promise<unknown> {
    return attempt(async () => {
      const path = await pickSavePath({ title: 'Export keywords', file_name: 'keywords.csv' });
      if (!path) return;
      toast(`Exported the keywords of ${plural(await call('site_export', { path }), 'page')}`);
    });
  }

  const finish = (): unknown => (site?.has_files ? (previewing = 'decided') : exportTable());

  function show(path: string): void {
    session.page = path;
    tab = 'pages';
  }

  onMount(() => {
    if (session.state === 'closed') void session.reopen();
  });
  useFileDrop('Drop a site’s folder, or a page', ([path]) => path && session.open({ path }));
  useShortcuts('Site', [
    { keys: 'mod+o', label: 'Open a folder', run: () => session.chooseFolder() },
    {
      keys: 'mod+s',
      label: 'See the changes, and write them',
      whileTyping: true,
      when: () => pending > 0,
      run: finish,
    },
  ]);
</script>

<!-- Pages may have been saved in an editor meanwhile. -->
<svelte:window onfocus={overview.reload} />

<Screen title="Site" {subtitle} layout={site && tab === 'audit' ? 'page' : 'fill'}>
  {#snippet beside()}
    <Tabs label="Site" tabs={TABS} bind:value={tab} />
  {/snippet}
  {#snippet actions()}
    {#if site && !site.has_files}
      <Button icon={Table} onclick={exportTable}>Export a table…</Button>
    {:else if site}
      <Button
        icon={WandSparkles}
        disabled={site.audit.without.length === 0}
        onclick={() => (previewing = 'fill')}
      >
        Fill gaps…
      </Button>
      <Button icon={FilePen} disabled={pending === 0} onclick={() => (previewing = 'decided')}>
        {pending > 0 ? `Write ${plural(pending, 'page')}…` : 'Write…'}
      </Button>
    {/if}
    <Menu icon={Ellipsis} label="More about the site" items={menu} />
  {/snippet}

  {#if tab === 'draft'}
    <Draft learnsFromSite={site !== undefined} />
  {:else if session.state !== 'open'}
    <Welcome ondraft={() => (tab = 'draft')} onaddress={() => (asksForAddress = true)} />
  {:else if overview.error}
    <ErrorState error={overview.error} onretry={overview.reload} />
  {:else if site && tab === 'audit'}
    <Audit {site} onshow={show} />
  {:else if site}
    <div class="site">
      {#each site.gaps as gap (gap.place)}
        <div class="gap"><TemplateGap {gap} onfix={finish} /></div>
      {/each}
      <div class="pages"><Pages {site} onfinish={finish} /></div>
    </div>
  {/if}
</Screen>

{#if previewing}
  <Preview fill={previewing === 'fill'} onclose={() => (previewing = undefined)} />
{/if}
{#if asksForAddress}
  <AddressDialog onclose={() => (asksForAddress = false)} />
{/if}

<style>
  .site,
  .pages {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  .site {
    flex-direction: column;
  }
  .gap {
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--line);
  }
</style>
