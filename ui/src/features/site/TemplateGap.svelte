<!-- @component Says that the templates leave keywords out, and shows the line that prints them. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Notice from '@/components/Notice.svelte';
  import { copyText } from '@/lib/desktop';
  import type { SiteTemplateGap } from '@/wire/SiteTemplateGap';

  let { gap, onfix }: { gap: SiteTemplateGap; onfix?: () => void } = $props();
</script>

<Notice tone="warn">
  <div class="gap row">
    <span class="grow">{gap.message}</span>
    {#if onfix && gap.is_fixable}<Button size="small" onclick={onfix}>Fix…</Button>{/if}
  </div>
  {#if !(onfix && gap.is_fixable)}
    <details>
      <summary>Add the line by hand</summary>
      <p>Put this in {gap.place}:</p>
      <pre>{gap.line}</pre>
      <Button size="small" onclick={() => copyText(gap.line)}>Copy</Button>
    </details>
  {/if}
</Notice>

<style>
  .gap {
    align-items: start;
  }
  summary {
    cursor: pointer;
  }
  pre {
    margin: var(--space-2) 0;
    font-family: var(--font-mono);
    font-size: var(--text-sm);
    white-space: pre-wrap;
  }
</style>
