<!-- @component The screens, the features' own sections, and the jobs that are running. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Button from '@/components/Button.svelte';
  import JobProgress from '@/components/JobProgress.svelte';
  import Logo from '@/components/Logo.svelte';
  import SidebarItem from '@/components/SidebarItem.svelte';
  import { FOOT } from '@/lib/feature';
  import { redo, undo } from '@/lib/history';
  import { jobs } from '@/lib/jobs.svelte';
  import { library } from '@/lib/library.svelte';
  import { registered } from '@/lib/registry';
  import { sidebar } from './fold.svelte';
  import ScreenLink from './ScreenLink.svelte';

  let { current }: { current: string | undefined } = $props();

  const screens = registered('screens');
  const top = screens.filter(({ order }) => order !== undefined && order < FOOT);
  const foot = screens.filter(({ order }) => order !== undefined && order >= FOOT);
</script>

<nav aria-label="Sidebar" class={{ folded: sidebar.isFolded }}>
  <header class="row">
    {#if !sidebar.isFolded}
      <Logo size={24} />
      <strong class="grow">Tagloom</strong>
      <Button
        variant="ghost"
        size="small"
        icon={Undo}
        label={library.nextUndo ? `Undo: ${library.nextUndo}` : 'Undo'}
        keys="mod+z"
        disabled={!library.nextUndo}
        onclick={undo}
      />
      <Button
        variant="ghost"
        size="small"
        icon={Redo}
        label={library.nextRedo ? `Redo: ${library.nextRedo}` : 'Redo'}
        keys="mod+shift+z"
        disabled={!library.nextRedo}
        onclick={redo}
      />
    {/if}
    <Button
      variant="ghost"
      size="small"
      icon={PanelLeft}
      label={sidebar.isFolded ? 'Unfold the sidebar' : 'Fold the sidebar'}
      keys="mod+b"
      onclick={sidebar.toggle}
    />
  </header>
  <div class="group">
    {#each top as screen (screen.id)}<ScreenLink {screen} current={screen.id === current} />{/each}
  </div>
  <div class="group sections">
    {#if !sidebar.isFolded}
      {#each registered('sidebarSections') as section (section)}<section.component />{/each}
    {/if}
  </div>
  {#if jobs.all.length > 0 && sidebar.isFolded}
    <div class="group">
      <SidebarItem
        label="Jobs"
        icon={Hourglass}
        count={jobs.all.length}
        folded
        onclick={sidebar.toggle}
      />
    </div>
  {:else if jobs.all.length > 0}
    <section class="jobs stack" aria-label="Jobs">
      {#each jobs.all as job (job.id)}<JobProgress {job} />{/each}
    </section>
  {/if}
  <div class="group foot">
    {#each foot as screen (screen.id)}<ScreenLink {screen} current={screen.id === current} />{/each}
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    width: 224px;
    overflow: hidden auto;
    border-right: 1px solid var(--line);
    background: var(--sidebar);
    user-select: none;
  }
  .folded {
    width: 49px;
  }
  header {
    flex: none;
    gap: 2px;
    height: var(--header);
    padding: 0 10px 0 var(--space-3);
  }
  strong {
    margin-left: 5px;
    font-size: 14px;
    letter-spacing: -0.01em;
  }
  .group {
    display: flex;
    flex-direction: column;
    gap: 1px;
    padding: 0 var(--space-2) var(--space-2);
  }
  .sections {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
  }
  .foot {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  /* Two to a line, which leaves more room for folders and tags. */
  nav:not(.folded) .foot {
    display: grid;
    grid-template-columns: auto auto;
  }
  .jobs {
    gap: var(--space-2);
    margin: var(--space-2);
    padding: 6px 10px var(--space-2);
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--surface);
  }
</style>
