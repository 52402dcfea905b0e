<!-- @component Where bookmarks can come from: a file, a service, or a browser on this machine. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Globe from '@lucide/svelte/icons/globe';
  import Plug from '@lucide/svelte/icons/plug';
  import Button from '@/components/Button.svelte';
  import Checkbox from '@/components/Checkbox.svelte';
  import { sources } from '@/features/sources/sourceList.svelte';
  import { call } from '@/lib/api';
  import { load } from '@/lib/query.svelte';
  import { defaultOptions, transfer } from './dialogs.svelte';

  const browsers = load(() => call('transfer_browsers'));
  const hasSample = load(() => call('transfer_has_sample'));
  let watch = $state(true);
  const options = $state(defaultOptions());

  function connect(): void {
    transfer.close();
    sources.task = { kind: 'connect' };
  }
</script>

<div class="drop stack">
  <span class="badge"><FileDown size={22} /></span>
  <div>
    <h2>Drop a bookmarks file here</h2>
    <p class="soft">
      From any browser, Pinboard, Pocket, Raindrop, Instapaper, Omnivore, wallabag and more. A
      spreadsheet or a plain list works too.
    </p>
  </div>
  <Button variant="primary" data-autofocus onclick={() => transfer.pickFiles()}>
    Choose a file…
  </Button>
</div>

<div class="row service">
  <Plug size={16} />
  <span class="grow">linkding, Pinboard, Shaarli or Karakeep</span>
  <Button size="small" onclick={connect}>Connect a service…</Button>
</div>

{#if browsers.value?.length}
  <section class="stack" aria-label="Browsers">
    <h3 class="soft">Found on this computer</h3>
    <ul>
      {#each browsers.value as profile (profile.path)}
        <li class="row wrap" title={profile.path}>
          <Globe size={16} />
          <strong>{profile.browser}</strong>
          <span class="faint grow truncate">{profile.profile}</span>
          {#if profile.obstacle}
            <p class="small soft obstacle">{profile.obstacle}</p>
          {:else}
            <Button
              size="small"
              label="Import from {profile.browser} {profile.profile}"
              onclick={() =>
                transfer.start({ kind: 'browser', profile, watch, options: { ...options } })}
            >
              Import
            </Button>
          {/if}
        </li>
      {/each}
    </ul>
    <div class="row wrap choices">
      <Checkbox label="Stay in step with it" bind:checked={watch} />
      {#if hasSample.value}
        <Checkbox label="Remove the sample library" bind:checked={options.remove_sample} />
      {/if}
    </div>
  </section>
{/if}

<style>
  .drop {
    align-items: center;
    padding: var(--space-5) var(--space-6);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--sunken);
    text-align: center;
  }
  .drop p {
    margin-top: var(--space-1);
  }
  .badge {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: var(--radius-lg);
    background: var(--accent-soft);
    color: var(--accent-text);
  }
  section {
    gap: var(--space-2);
  }
  ul,
  .service {
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
  }
  li,
  .service {
    padding: var(--space-2) var(--space-3);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .obstacle {
    width: 100%;
  }
  .choices {
    column-gap: var(--space-5);
    margin-top: var(--space-1);
  }
</style>
