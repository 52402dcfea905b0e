<!-- @component The bookmarklet, and having the system send its links here. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Button from '@/components/Button.svelte';
  import Section from '@/components/Section.svelte';
  import { call } from '@/lib/api';
  import { copyText } from '@/lib/desktop';
  import { isMac } from '@/lib/keys';
  import { load } from '@/lib/query.svelte';
  import { attempt, toast } from '@/lib/toasts.svelte';

  const bookmarklet = load(() => call('adding_bookmarklet'));

  async function handleLinks(): Promise<void> {
    await call('adding_handle_links');
    toast('Links from the browser now open here');
  }
</script>

<Section
  title="Add from your browser"
  description="Make a bookmark with the bookmarklet as its address. A click on it opens the add form here."
>
  {#snippet actions()}
    <Button icon={Copy} onclick={() => copyText(bookmarklet.value ?? '')}>
      Copy the bookmarklet
    </Button>
  {/snippet}
  {#if !isMac}
    <div class="row">
      <p class="grow soft">
        If a click does nothing, the system does not know Tagloom’s links yet.
      </p>
      <Button onclick={() => attempt(handleLinks)}>Open tagloom:// links here</Button>
    </div>
  {/if}
</Section>
