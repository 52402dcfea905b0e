<!-- @component Asks for the address of a site whose sources are not at hand. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Field from '@/components/Field.svelte';
  import { session } from './session.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let address = $state('');

  function open(): void {
    const typed = address.trim();
    if (!typed) return;
    void session.open({ path: typed.includes('://') ? typed : `https://${typed}`, isOnline: true });
    onclose();
  }
</script>

<Dialog
  title="Open a site on the web"
  description="Review its pages here, then export a table of their keywords."
  size="small"
  {onclose}
  onsubmit={open}
>
  <Field
    label="Address of the site or its sitemap"
    hint="Its pages are downloaded, so the site sees the visits."
  >
    <input bind:value={address} placeholder="example.org" spellcheck="false" />
  </Field>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={!address.trim()}>Download</Button>
  {/snippet}
</Dialog>
