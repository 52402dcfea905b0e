<!-- @component One file's unified diff. -->
<script lang="ts">
  import Checkbox from '@/components/Checkbox.svelte';

  interface Props {
    path: string;
    diff: string;
    ticked: boolean;
    /** Without it, the file has no tick of its own. */
    ontick?: (ticked: boolean) => void;
  }

  let { path, diff, ticked, ontick }: Props = $props();

  const HEADER_LINES = 3;
  /** A minified page is one long line. */
  const LONGEST = 400;
  const lines = $derived(
    diff
      .split(/\r\n|\r|\n/)
      .slice(HEADER_LINES)
      .filter((line) => /^[-+ ]/.test(line)),
  );

  /** Where the first changed lines begin to differ. */
  const start = $derived.by(() => {
    const [old = '', fresh = ''] = ['-', '+'].map((sign) => lines.find((it) => it[0] === sign));
    let at = 1;
    while (at < old.length && old[at] === fresh[at]) at += 1;
    return at < LONGEST / 2 ? 1 : at - LONGEST / 4;
  });

  function clipped(line: string): string {
    const from = line.startsWith(' ') ? 1 : start;
    const [lead, trail] = [from > 1, line.length > from + LONGEST].map((cut) => (cut ? '…' : ''));
    return `${lead}${line.slice(from, from + LONGEST)}${trail}`;
  }
</script>

<figure data-diff={path} class={{ unticked: !ticked }}>
  <figcaption class="truncate">
    {#if ontick}<Checkbox label={path} checked={ticked} onchange={ontick} />{:else}{path}{/if}
  </figcaption>
  {#each lines as line, index (index)}
    {#if line.startsWith('+')}
      <ins data-sign="+">{clipped(line)}</ins>
    {:else if line.startsWith('-')}
      <del data-sign="−">{clipped(line)}</del>
    {:else}
      <span class="faint">{clipped(line)}</span>
    {/if}
  {/each}
</figure>

<style>
  figure {
    flex: none;
    margin: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-family: var(--font-mono);
    font-size: var(--text-sm);
  }
  figcaption {
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
    font-weight: 600;
  }
  ins,
  del,
  span {
    position: relative;
    display: block;
    min-height: 1lh;
    padding: 0 var(--space-3) 0 28px;
    text-decoration: none;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  [data-sign]::before {
    position: absolute;
    left: var(--space-3);
    content: attr(data-sign);
  }
  .unticked > :not(figcaption) {
    opacity: 0.4;
  }
  ins {
    background: var(--good-soft);
  }
  del {
    background: var(--bad-soft);
  }
</style>
