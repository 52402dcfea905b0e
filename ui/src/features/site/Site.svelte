<!-- @component The Site screen: keywords for the owner's own pages. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import FilePen from '@lucide/svelte/icons/file-pen';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { onMount } from 'svelte';
  import Button from '@/components/Button.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import Menu, { type MenuItem } from '@/components/Menu.svelte';
  import Screen from '@/components/Screen.svelte';
  import Tabs from '@/components/Tabs.svelte';
  import { call } from '@/lib/api';
  import { useFileDrop } from '@/lib/drop.svelte';
  import { plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { live } from '@/lib/query.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import Audit from './Audit.svelte';
  import { desk } from './desk.svelte';
  import Draft from './Draft.svelte';
  import Pages from './Pages.svelte';
  import Preview from './Preview.svelte';
  import Welcome from './Welcome.svelte';

  const TABS = [
    { value: 'pages', label: 'Pages' },
    { value: 'audit', label: 'Audit' },
    { value: 'draft', label: 'Text or URL' },
  ] as const;

  let tab = $state<(typeof TABS)[number]['value']>('pages');
  let previewing = $state<'decided' | 'fill'>();
  const overview = live(async () => (desk.state === 'open' ? call('site_overview') : undefined));
  const site = $derived(desk.state === 'open' ? overview.value : undefined);
  const pending = $derived(site?.pages.filter((page) => page.is_pending).length ?? 0);
  const subtitle = $derived(
    site && [site.path.split(/[\\/]/).at(-1), site.generator].filter(Boolean).join(' · '),
  );

  const menu = $derived.by((): MenuItem[] => {
    const opening = [
      { label: 'Open a folder…', keys: 'mod+o', run: () => desk.chooseFolder() },
      { label: 'Open one page…', run: () => desk.chooseFile() },
    ];
    if (!site) return opening;
    const { path, field } = site;
    const usesTags = desk.choice?.field !== undefined;
    const otherField = {
      label: usesTags ? 'Work on keywords, not tags' : 'Work on tags, not keywords',
      run: () => desk.open({ path, field: usesTags ? undefined : 'tags' }),
    };
    const discard = {
      label: 'Discard unwritten changes',
      danger: true,
      run: () => change(() => call('site_discard'), 'Discarded the unwritten changes'),
    };
    return [
      ...opening,
      { label: 'Read the site again', run: () => desk.open() },
      ...(field ? [otherField] : []),
      ...(pending > 0 ? [discard] : []),
    ];
  });

  function show(path: string): void {
    desk.page = path;
    tab = 'pages';
  }

  onMount(() => {
    if (desk.state === 'closed') void desk.open();
  });
  useFileDrop('Drop a site’s folder, or a page', ([path]) => path && desk.open({ path }));
  useShortcuts('Site', [
    { keys: 'mod+o', label: 'Open a folder', run: () => desk.chooseFolder() },
    {
      keys: 'mod+s',
      label: 'See the changes, and write them',
      whileTyping: true,
      when: () => pending > 0,
      run: () => (previewing = 'decided'),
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
    {#if site}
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
  {:else if desk.state !== 'open'}
    <Welcome ondraft={() => (tab = 'draft')} />
  {:else if overview.error}
    <ErrorState error={overview.error} onretry={overview.reload} />
  {:else if site && tab === 'audit'}
    <Audit {site} onshow={show} />
  {:else if site}
    <Pages {site} onwrite={() => (previewing = 'decided')} />
  {/if}
</Screen>

{#if previewing}
  <Preview fill={previewing === 'fill'} onclose={() => (previewing = undefined)} />
{/if}
