<!-- @component Stands in for a site that is not chosen yet, is being read, or could not be. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import FolderX from '@lucide/svelte/icons/folder-x';
  import Globe from '@lucide/svelte/icons/globe';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import JobProgress from '@/components/JobProgress.svelte';
  import { jobs } from '@/lib/jobs.svelte';
  import { session } from './session.svelte';

  let { ondraft, onaddress }: { ondraft: () => void; onaddress: () => void } = $props();
  const job = $derived(jobs.find('site-open'));
  const PITCH =
    'Open your site’s folder, its address or a WordPress export. Tagloom starts from your own tags and keywords, and shows a diff before it writes anything.';
</script>

{#if session.state === 'opening'}
  <div class="opening">
    {#if job}<JobProgress {job} />{/if}
  </div>
{:else}
  <EmptyState
    icon={session.error ? FolderX : Globe}
    tone={session.error ? 'bad' : 'plain'}
    title={session.error ? 'The site could not be opened' : 'Keywords for your own pages'}
    message={session.error?.message ?? PITCH}
  >
    <Button variant="primary" icon={FolderOpen} onclick={() => session.chooseFolder()}>
      Open a folder…
    </Button>
    {#if session.choice && !session.error}
      <Button onclick={() => session.open()}>Open the last site again</Button>
    {/if}
    <Button onclick={onaddress}>Open an address…</Button>
    <Button onclick={() => session.chooseFile()}>Open a file…</Button>
    <Button onclick={ondraft}>Paste text or a URL</Button>
  </EmptyState>
{/if}

<style>
  .opening {
    width: 320px;
    margin: auto;
  }
</style>
