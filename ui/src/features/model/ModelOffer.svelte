<!-- @component Offers the language model, until it is installed or declined. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { onMount } from 'svelte';
  import Button from '@/components/Button.svelte';
  import { formatBytes, hostOf } from '@/lib/format';
  import { jobs } from '@/lib/jobs.svelte';
  import { model } from './model.svelte';

  onMount(() => void model.look());
</script>

{#if model.status && model.status.state !== 'installed' && !model.declined.value && !jobs.find('model')}
  <aside class="row small" aria-label="Language model">
    <span class="icon"><Sparkles size={16} /></span>
    {#if model.trouble}
      <p class="grow" role="alert">{model.trouble}</p>
    {:else}
      <p class="grow">
        <strong>Sharpen the suggestions.</strong>
        A small language model reads your pages on this computer: one download of
        {formatBytes(model.status.bytes)} from {hostOf(model.status.origin)}.
      </p>
    {/if}
    <Button size="small" onclick={() => model.install()}>
      {model.trouble ? 'Try again' : 'Download'}
    </Button>
    <Button size="small" variant="ghost" onclick={() => (model.declined.value = true)}>
      Not now
    </Button>
  </aside>
{/if}

<style>
  aside {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-soft);
    text-align: start;
  }
  .icon {
    display: flex;
    color: var(--accent-text);
  }
</style>
