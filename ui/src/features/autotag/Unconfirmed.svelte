<!-- @component In the detail pane: which of a page's tags are still guesses, and a way to confirm them. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Section from '@/components/Section.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import { call } from '@/lib/api';
  import type { DetailProps } from '@/lib/feature';
  import { change } from '@/lib/history';
  import { live } from '@/lib/query.svelte';

  let { pageId: page }: DetailProps = $props();

  const guesses = live(() => call('review_unconfirmed', { page }));
  const confirm = (): unknown =>
    change(() => call('review_confirm', { page }), 'Confirmed the tags');
</script>

{#if guesses.value?.length}
  <Section compact title="Automatic tags">
    {#snippet actions()}<Button size="small" onclick={confirm}>Confirm</Button>{/snippet}
    <div class="row wrap">
      {#each guesses.value as { tag } (tag)}<TagChip {tag} muted />{/each}
    </div>
  </Section>
{/if}
