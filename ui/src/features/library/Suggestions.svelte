<!-- @component Suggested tags with their reasons. A click or a number key takes one. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from '@/components/Button.svelte';
  import Confidence from '@/components/Confidence.svelte';
  import Keys from '@/components/Keys.svelte';
  import Section from '@/components/Section.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { Offer } from '@/wire/Offer';

  interface Props {
    /** Undefined while they are being worked out. */
    suggestions: Offer[] | undefined;
    onaccept: (tags: string[]) => unknown;
    onreject: (tag: string) => unknown;
  }

  let { suggestions, onaccept, onreject }: Props = $props();

  const MOST = 5;
  const shown = $derived(suggestions?.slice(0, MOST));
  const likely = $derived(shown?.filter(({ ticked }) => ticked) ?? []);
  const chordOf = (at: number): string => `${at + 1}`;
  const chords = Array.from({ length: MOST }, (_, at) => chordOf(at));

  function acceptByKey(chord: string): unknown {
    const tag = shown?.[chords.indexOf(chord)]?.tag;
    return tag && onaccept([tag]);
  }

  useShortcuts('This page', [
    {
      keys: chords,
      shownAs: `1–${MOST}`,
      label: 'Accept a suggested tag',
      run: acceptByKey,
    },
  ]);
</script>

<Section title="Suggested tags" compact>
  {#snippet actions()}
    {#if likely.length > 1}
      <button
        type="button"
        class="all small"
        onclick={() => onaccept(likely.map(({ tag }) => tag))}
      >
        Accept the {likely.length} likely
      </button>
    {/if}
  {/snippet}
  <ul class={{ waiting: !shown }} data-suggestions>
    {#each shown ?? [] as { tag, new: isNew, confidence, reasons }, at (tag)}
      <li class="row">
        <button
          type="button"
          class="accept grow row"
          aria-label="Accept {tag}"
          title={reasons.join('\n')}
          onclick={() => onaccept([tag])}
        >
          <span class="row faint" aria-hidden="true"><Keys chord={chordOf(at)} /></span>
          <TagChip {tag} {isNew} muted />
          <span class="grow small faint truncate">{reasons[0]}</span>
          {#if confidence !== null}<Confidence value={confidence} bare />{/if}
        </button>
        <Button
          variant="ghost"
          size="small"
          icon={X}
          label="Reject {tag}"
          onclick={() => onreject(tag)}
        />
      </li>
    {:else}
      {#if shown}<li class="none small faint">Nothing to suggest.</li>{/if}
    {/each}
  </ul>
</Section>

<style>
  ul {
    margin: -2px -6px;
  }
  .waiting {
    height: 140px;
  }
  li {
    gap: 0;
    border-radius: var(--radius);
  }
  li:not(.none):hover {
    background: var(--hover);
  }
  .none {
    padding: 0 6px;
  }
  .accept {
    height: 28px;
    padding: 0 2px 0 6px;
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  .accept :global(.chip) {
    max-width: 55%;
  }
  .all {
    color: var(--accent-text);
    font-weight: 500;
    line-height: 1.3;
  }
  .all:hover {
    text-decoration: underline;
  }
</style>
