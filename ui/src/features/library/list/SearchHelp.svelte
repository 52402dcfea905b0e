<!-- @component The search language, by example. Choosing an example tries it. -->
<script lang="ts">
  import Dialog from '@/components/Dialog.svelte';

  let { ontry, onclose }: { ontry: (query: string) => void; onclose: () => void } = $props();

  const TERMS: [examples: string[], meaning: string][] = [
    [['sourdough starter'], 'Both words, in the title, address, tags, notes or text'],
    [['"slow rise"'], 'This very word or phrase, and no longer word'],
    [['bread -rye'], 'Without a word, or without any other term'],
    [['rye or spelt'], 'Either one'],
    [['#baking', '#"to try"'], 'With this tag, or one under it such as baking/bread'],
    [['site:example.org'], 'On this site or its subdomains'],
    [['folder:Recipes'], 'In this folder or below it'],
    [['after:2023', 'before:2024-06'], 'Added from, or before, a year, month or day'],
    [['is:untagged', 'is:unfiled'], 'Without tags, or in no folder'],
    [['is:unread', 'is:favourite'], 'Marked so; also archived and private'],
    [['is:auto', 'bulk:baking'], 'By how a tag came; also rule, machine and typed'],
    [['is:dead', 'is:moved'], 'As the last fetch found it'],
  ];
</script>

<Dialog
  title="Search tips"
  description="Combine any of these. Case and accents make no difference."
  {onclose}
>
  <dl>
    {#each TERMS as [examples, meaning] (meaning)}
      <dt class="row">
        {#each examples as example (example)}
          <button type="button" onclick={() => ontry(example)}><code>{example}</code></button>
        {/each}
      </dt>
      <dd class="soft">{meaning}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 10px var(--space-4);
  }
  dt {
    gap: var(--space-1);
  }
  button {
    padding: 1px 6px;
    border-radius: var(--radius-sm);
    background: var(--hover);
    white-space: nowrap;
  }
  button:hover {
    background: var(--accent-soft);
    color: var(--accent-text);
  }
</style>
