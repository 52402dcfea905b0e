<!-- @component A new page's title, and the one key that asks its site for it. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Field from '@/components/Field.svelte';
  import Notice from '@/components/Notice.svelte';
  import { call, failureOf } from '@/lib/api';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { OfferedPage } from '@/wire/OfferedPage';

  interface Props {
    url: string;
    title: string;
    autofocus: boolean;
    onfetched: (page: OfferedPage) => void;
  }

  let { url, title = $bindable(), autofocus, onfetched }: Props = $props();

  const KEYS = 'mod+t';
  const LABEL = 'Ask the site for the title. It sees your IP address.';
  let request = $state.raw<Promise<void>>();
  let failure = $state.raw<{ url: string; message: string }>();

  /** Ends once no request is under way, so that saving does not outrun the title. */
  export async function settled(): Promise<void> {
    await request;
  }

  async function ask(asked: string): Promise<void> {
    failure = undefined;
    try {
      const page = await call('adding_fetch', { url: asked });
      if (url === asked) onfetched(page);
    } catch (thrown) {
      failure = { url: asked, message: failureOf(thrown).message };
    }
    request = undefined;
  }

  function start(): void {
    if (url.trim()) request ??= ask(url);
  }

  useShortcuts('Adding a page', [
    { keys: KEYS, label: 'Get the title from the site', whileTyping: true, run: start },
  ]);
</script>

<div class="row title">
  <div class="grow">
    <Field label="Title">
      <input dir="auto" bind:value={title} data-autofocus={autofocus ? '' : undefined} />
    </Field>
  </div>
  <Button keys={KEYS} title={LABEL} disabled={!url.trim()} onclick={start}>
    {request ? 'Getting…' : 'Get title'}
  </Button>
</div>
{#if failure?.url === url}<Notice tone="warn">{failure.message}</Notice>{/if}

<style>
  .title {
    align-items: flex-end;
  }
</style>
