<!-- @component Chooses a server and a model, and shows a real request before any is sent. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Field from '@/components/Field.svelte';
  import Notice from '@/components/Notice.svelte';
  import { call, failureOf } from '@/lib/api';
  import { plural } from '@/lib/format';
  import type { ChatConnection } from '@/wire/ChatConnection';
  import type { ChatMessage } from '@/wire/ChatMessage';

  let { onclose }: { onclose: () => void } = $props();

  const listId = $props.id();
  const connection = $state<ChatConnection>({
    url: '',
    name: '',
    most_requests: 1000,
    timeout_seconds: 120,
  });
  let key = $state('');
  let models = $state.raw<string[]>();
  let request = $state.raw<ChatMessage[]>();
  let trouble = $state<string>();

  async function run(work: () => Promise<void>): Promise<void> {
    trouble = undefined;
    await work().catch((thrown) => (trouble = failureOf(thrown).message));
  }

  function offer(names: string[]): void {
    models = names;
    connection.name ||= names[0] ?? '';
  }

  async function discover(): Promise<void> {
    const [found] = await call('chat_discover');
    if (!found)
      throw new Error('No server answered at the ports of Ollama, llama.cpp or LM Studio.');
    connection.url = found.url;
    offer(found.models);
  }

  async function test(): Promise<void> {
    models = undefined;
    offer(await call('chat_models', { url: connection.url, key }));
  }

  async function proceed(): Promise<void> {
    if (request) await call('chat_connect', { connection, key }).then(onclose);
    else request = await call('chat_example', { connection });
  }
</script>

<Dialog
  title={request ? 'This is what a request holds' : 'Connect a chat model'}
  description={request
    ? `Tagloom sends ${connection.url} one for each page that you are about to review, and first a few dozen that test the model.`
    : undefined}
  {onclose}
  onsubmit={() => run(proceed)}
>
  <div class="stack">
    {#if request}
      {#each request as { role, content } (role)}
        <pre class="card small">{content}</pre>
      {/each}
    {:else}
      <Field label="Server">
        <input bind:value={connection.url} placeholder="http://localhost:11434/v1" />
      </Field>
      <Field label="Key" hint="Only if the server asks for one. It is kept outside the library.">
        <input type="password" autocomplete="off" bind:value={key} />
      </Field>
      <div class="row wrap">
        <Button onclick={() => run(discover)}>Look on this computer</Button>
        <Button disabled={!connection.url} onclick={() => run(test)}>Test the connection</Button>
        {#if models}<span class="soft">
            It answers, with {plural(models.length, 'model')}.
          </span>{/if}
      </div>
      <Field label="Model"><input list={listId} bind:value={connection.name} /></Field>
      <datalist id={listId}>
        {#each models ?? [] as name (name)}<option value={name}></option>{/each}
      </datalist>
      <Field label="Most requests in one run">
        <input type="number" min="1" required bind:value={connection.most_requests} />
      </Field>
    {/if}
    {#if trouble}<Notice tone="bad">{trouble}</Notice>{/if}
  </div>
  {#snippet footer()}
    <Button onclick={() => (request ? (request = undefined) : onclose())}>
      {request ? 'Back' : 'Cancel'}
    </Button>
    <Button type="submit" variant="primary" disabled={!connection.url || !connection.name}>
      {request ? 'Connect' : 'Show a request'}
    </Button>
  {/snippet}
</Dialog>

<style>
  pre {
    max-height: 12rem;
    margin: 0;
    padding: var(--space-3);
    overflow: auto;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
