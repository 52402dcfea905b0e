<script lang="ts">
  import { onMount } from 'svelte';
  import Button from '@/components/Button.svelte';
  import JobProgress from '@/components/JobProgress.svelte';
  import Notice from '@/components/Notice.svelte';
  import Section from '@/components/Section.svelte';
  import { pickFolder } from '@/lib/desktop';
  import { formatBytes, hostOf } from '@/lib/format';
  import { jobs } from '@/lib/jobs.svelte';
  import { model } from './model.svelte';

  const job = $derived(jobs.find('model'));
  onMount(() => void model.look());

  async function installFromFolder(): Promise<void> {
    const folder = await pickFolder({ title: 'Folder with the model' });
    if (folder) await model.install(folder);
  }
</script>

<Section
  title="Language model"
  description="Sharpens what suggestions know of a page’s meaning. It runs on this computer."
>
  {#snippet actions()}
    {#if model.status?.state === 'installed'}
      <Button onclick={() => model.remove()}>Remove</Button>
    {:else if model.status && !job}
      <Button variant="ghost" onclick={installFromFolder}>From a folder…</Button>
      <Button onclick={() => model.install()}>Download {formatBytes(model.status.bytes)}</Button>
    {/if}
  {/snippet}
  {#if job}
    <JobProgress {job} />
  {:else if model.trouble}
    <Notice tone="bad">{model.trouble}</Notice>
  {:else if model.status?.state === 'installed'}
    <p class="small faint">
      {model.status.name} is installed in <code>{model.status.folder}</code>
    </p>
  {:else if model.status?.state === 'damaged'}
    <Notice tone="warn">The model’s files are damaged. Download it again to mend them.</Notice>
  {:else if model.status}
    <p class="small faint">
      Not installed. The download comes from {hostOf(model.status.origin)}, which learns nothing of
      your library.
    </p>
  {/if}
</Section>
