<!-- @component Suggested tags, each with a tick. A click, or Alt and a number, changes one. -->
<script lang="ts">
  import Confidence from '@/components/Confidence.svelte';
  import Keys from '@/components/Keys.svelte';
  import Section from '@/components/Section.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { Offer } from '@/wire/Offer';

  let { offers, ontoggle }: { offers: Offer[]; ontoggle: (offer: Offer) => void } = $props();

  const CHORDS = Array.from({ length: 9 }, (_, at) => `alt+${at + 1}`);

  useShortcuts('Adding a page', [
    {
      keys: CHORDS,
      shownAs: '1–9',
      label: 'Tick or untick a suggested tag',
      whileTyping: true,
      run: (chord) => {
        const offer = offers[CHORDS.indexOf(chord)];
        if (offer) ontoggle(offer);
      },
    },
  ]);
</script>

<Section title="Suggested tags" compact>
  <ul data-suggestions>
    {#each offers as offer, at (offer.tag)}
      {const chord = $derived(CHORDS[at])}
      <li>
        <label class="row" title={offer.reasons.join('\n')}>
          <input
            type="checkbox"
            aria-label={offer.tag}
            checked={offer.ticked}
            onchange={() => ontoggle(offer)}
          />
          <TagChip tag={offer.tag} isNew={offer.new} muted={!offer.ticked} />
          <span class="grow small faint truncate">{offer.reasons[0]}</span>
          {#if offer.confidence !== null}<Confidence value={offer.confidence} />{/if}
          {#if chord}<span class="row faint" aria-hidden="true"><Keys {chord} /></span>{/if}
        </label>
      </li>
    {/each}
  </ul>
</Section>

<style>
  ul {
    margin: -2px -6px;
  }
  label {
    height: 28px;
    padding: 0 6px;
    border-radius: var(--radius);
  }
  label:hover {
    background: var(--hover);
  }
  label :global(.chip) {
    max-width: 45%;
  }
</style>
