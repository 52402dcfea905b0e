<!-- @component The sidebar, the current screen and the features' overlays. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import { failureOf } from '@/lib/api';
  import { library } from '@/lib/library.svelte';
  import { HOME, place, type Params } from '@/lib/navigation.svelte';
  import { firstRunScreen, registered } from '@/lib/registry';
  import Sidebar from './Sidebar.svelte';

  const screens = registered('screens');
  const screen = $derived(screens.find(({ id }) => id === place().screen) ?? screens[0]);
  const firstRun = $derived(screen?.id === HOME && library.isEmpty ? firstRunScreen() : undefined);
  const Current = $derived((firstRun ?? screen?.component) as Component<{ params: Params }>);
</script>

<!-- Overlays mount first, so that a screen's shortcuts and drop target win over theirs. -->
{#each registered('overlays') as Overlay (Overlay)}<Overlay />{/each}

<div class="workspace">
  <Sidebar current={screen?.id} />
  <main data-screen={firstRun ? 'first-run' : screen?.id}>
    {#key Current}
      <svelte:boundary>
        <Current params={place().params} />
        {#snippet failed(error, reset)}
          <ErrorState
            title="This screen ran into a fault"
            error={failureOf(error)}
            onretry={reset}
          />
        {/snippet}
      </svelte:boundary>
    {/key}
  </main>
</div>

<style>
  .workspace {
    display: grid;
    grid-template: 100% / auto minmax(0, 1fr);
    height: 100%;
  }
  main {
    display: grid;
    grid-template: 100% / 100%;
    overflow: auto;
  }
</style>
