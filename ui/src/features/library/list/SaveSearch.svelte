<!-- @component Asks for a name under which to keep a search in the sidebar. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Field from '@/components/Field.svelte';
  import { call } from '@/lib/api';
  import { change } from '@/lib/history';
  import type { Sort } from '@/wire/Sort';

  let { query, sort, onclose }: { query: string; sort: Sort; onclose: () => void } = $props();
  let name = $state('');

  async function save(): Promise<void> {
    const search = { name: name.trim() || query.trim(), query, sort };
    onclose();
    await change(() => call('search_save', { search }), `Saved “${search.name}”`);
  }
</script>

<Dialog title="Save this search" size="small" {onclose} onsubmit={save}>
  <Field label="Name" hint="It stays in the sidebar, and finds new pages too.">
    <input bind:value={name} placeholder={query} />
  </Field>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">Save</Button>
  {/snippet}
</Dialog>
