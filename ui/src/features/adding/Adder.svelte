<!-- @component Opens the add form: for a key, a pasted or dropped address, or a `tagloom://` link. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { call, useEvent } from '@/lib/api';
  import { useLinkDrop } from '@/lib/drop.svelte';
  import { isTyping } from '@/lib/keys';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import { attempt } from '@/lib/toasts.svelte';
  import type { OfferedPage } from '@/wire/OfferedPage';
  import AddForm from './AddForm.svelte';

  /** Pages wait their turn, so that a second link never replaces what is being typed. */
  let waiting = $state.raw<OfferedPage[]>([]);
  const first = $derived(waiting[0]);

  function offer(pages: OfferedPage[]): void {
    const all = [...waiting, ...pages];
    const urls = all.map(({ url }) => url);
    waiting = all.filter(({ url }, at) => urls.indexOf(url) === at);
  }

  function offerAddresses(urls: string[]): void {
    offer(urls.map((url) => ({ url, title: '', description: '' })));
  }

  function takeLinks(): void {
    void attempt(async () => offer(await call('adding_take_links')));
  }

  function paste(event: ClipboardEvent): void {
    if (isTyping(event.target) || document.querySelector('dialog[open]')) return;
    const text = event.clipboardData?.getData('text/plain').trim() ?? '';
    const [address] = /\bhttps?:\/\/\S+|^[\w-]+(\.[\w-]+)+(\/\S*)?$/i.exec(text) ?? [];
    if (address) offerAddresses([address]);
  }

  onMount(takeLinks);
  useEvent('link-opened', takeLinks);
  useLinkDrop('Drop to add this page', offerAddresses);
  useShortcuts('Everywhere', [
    { keys: 'mod+n', label: 'Add a page', whileTyping: true, run: () => offerAddresses(['']) },
  ]);
</script>

<svelte:document onpaste={paste} />

{#if first}
  {#key first}<AddForm offered={first} onclose={() => (waiting = waiting.slice(1))} />{/key}
{/if}
