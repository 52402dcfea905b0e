<!-- @component Says that an address, or one very like it, is in the library already. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Notice from '@/components/Notice.svelte';
  import { formatDate } from '@/lib/format';
  import type { AddressLookUp } from '@/wire/AddressLookUp';

  interface Props {
    known: AddressLookUp;
    onshow: (id: number) => void;
    onuse: (url: string) => void;
  }

  let { known, onshow, onuse }: Props = $props();
  const { saved, twin } = $derived(known);
</script>

{#if saved}
  <Notice tone={saved.trashed ? 'warn' : 'good'}>
    <div class="row">
      <div class="grow">
        {#if saved.trashed}
          This page is in the trash.
        {:else}
          Already saved{saved.added ? `, on ${formatDate(saved.added)}` : ''}.
        {/if}
        <div class="truncate"><strong>{saved.title}</strong></div>
      </div>
      {#if !saved.trashed}<Button size="small" onclick={() => onshow(saved.id)}>
          Show it
        </Button>{/if}
    </div>
  </Notice>
{:else if twin}
  <Notice tone="warn">
    <div class="row">
      <div class="grow">
        You have a page at nearly this address.
        <div class="truncate"><strong>{twin.url}</strong></div>
      </div>
      <Button size="small" onclick={() => onuse(twin.url)}>Use that one</Button>
    </div>
  </Notice>
{/if}
