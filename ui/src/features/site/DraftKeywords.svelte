<!-- @component A draft's keywords to choose from, and the snippet that they make. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { untrack } from 'svelte';
  import Button from '@/components/Button.svelte';
  import Checkbox from '@/components/Checkbox.svelte';
  import Confidence from '@/components/Confidence.svelte';
  import Select from '@/components/Select.svelte';
  import { copyText } from '@/lib/desktop';
  import { load } from '@/lib/query.svelte';
  import { Remembered } from '@/lib/remembered.svelte';
  import type { SiteDraft } from '@/wire/SiteDraft';
  import type { SnippetFormat } from '@/wire/SnippetFormat';
  import { FORMATS, snippet } from './formats';

  let { draft }: { draft: SiteDraft } = $props();

  const lines = $state(
    untrack(() => [
      ...draft.existing.map((tag) => ({ tag, hint: 'On the page', confidence: null, on: true })),
      ...draft.suggestions.map(({ tag, reasons, confidence }) => ({
        tag,
        hint: reasons.join(' · '),
        confidence,
        on: draft.existing.length === 0 && draft.likely.includes(tag),
      })),
    ]),
  );
  const chosen = $derived(lines.filter(({ on }) => on).map(({ tag }) => tag));
  const format = new Remembered<SnippetFormat>('site.snippet', 'meta');
  const code = load(() => snippet(format.value, chosen));
</script>

<div class="result stack">
  <div class="row">
    <Select label="Form of the snippet" options={FORMATS} bind:value={format.value} />
    <Button icon={Copy} disabled={chosen.length === 0} onclick={() => copyText(code.value ?? '')}>
      Copy
    </Button>
  </div>
  <pre data-snippet>{code.value}</pre>
  {#each lines as line, index (index)}
    <div class="row">
      <div class="grow"><Checkbox label={line.tag} hint={line.hint} bind:checked={line.on} /></div>
      {#if line.confidence !== null}<Confidence value={line.confidence} />{/if}
    </div>
  {:else}
    <p class="faint">Nothing to suggest. A longer text gives more to go on.</p>
  {/each}
</div>

<style>
  .result {
    min-width: 0;
    gap: var(--space-2);
  }
  pre {
    margin: 0 0 var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    font-family: var(--font-mono);
    font-size: var(--text-sm);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
