<!-- @component In Settings: import, export, and the browsers that are looked in at each start. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import Button from '@/components/Button.svelte';
  import Section from '@/components/Section.svelte';
  import { call } from '@/lib/api';
  import { change } from '@/lib/history';
  import { live } from '@/lib/query.svelte';
  import type { Browser } from '@/wire/Browser';
  import { transfer } from './dialogs.svelte';

  const browsers = live(() => call('transfer_browsers'));
  const watched = $derived(browsers.value?.filter((browser) => browser.watched) ?? []);

  async function unwatch(profile: Browser): Promise<void> {
    const said = `No longer looking in ${profile.browser}`;
    await change(() => call('transfer_unwatch', { profile }), said);
  }
</script>

<Section
  title="Import and export"
  description="Importing again adds what is new and keeps your edits."
>
  {#snippet actions()}
    <Button icon={Download} onclick={() => transfer.start({ kind: 'choose' })}>Import…</Button>
    <Button icon={Upload} onclick={() => transfer.export()}>Export…</Button>
  {/snippet}
  {#each watched as profile (profile.path)}
    <div class="row" title={profile.path}>
      <span class="grow truncate">
        At each start, new bookmarks come from <strong>{profile.browser}</strong>
        <span class="faint">{profile.profile}</span>
      </span>
      <Button
        size="small"
        label="Stop looking in {profile.browser} {profile.profile}"
        onclick={() => unwatch(profile)}
      >
        Stop
      </Button>
    </div>
  {/each}
</Section>
