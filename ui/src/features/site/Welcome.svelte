<!-- @component Stands in for a site that is not chosen yet, is being read, or could not be. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import FolderX from '@lucide/svelte/icons/folder-x';
  import Globe from '@lucide/svelte/icons/globe';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import JobProgress from '@/components/JobProgress.svelte';
  import { jobs } from '@/lib/jobs.svelte';
  import { desk } from './desk.svelte';

  let { ondraft }: { ondraft: () => void } = $props();
  const job = $derived(jobs.find('site-open'));
  const PITCH =
    'Open a folder of HTML or Markdown. Tagloom learns from the pages that have keywords, and shows a diff before it writes anything.';
</script>

{#if desk.state === 'opening'}
  <div class="opening">
    {#if job}<JobProgress {job} />{/if}
  </div>
{:else}
  <EmptyState
    icon={desk.error ? FolderX : Globe}
    tone={desk.error ? 'bad' : 'plain'}
    title={desk.error ? 'The site could not be opened' : 'Keywords for your own pages'}
    message={desk.error?.message ?? PITCH}
  >
    <Button variant="primary" icon={FolderOpen} onclick={() => desk.chooseFolder()}>
      Open a folder…
    </Button>
    <Button onclick={ondraft}>Paste text or a URL</Button>
  </EmptyState>
{/if}

<style>
  .opening {
    width: 320px;
    margin: auto;
  }
</style>
