<!-- @component Beside the card: the reasons for the chosen line, the page's rejections, the last decision. -->
<script lang="ts">
  import ExternalLink from '@/components/ExternalLink.svelte';
  import Keys from '@/components/Keys.svelte';
  import Section from '@/components/Section.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import RejectedTag from './RejectedTag.svelte';
  import type { Shown } from './queue.svelte';

  interface Props {
    shown: Shown;
    previous?: Shown;
    onlift: (tag: string) => unknown;
  }

  let { shown, previous, onlift }: Props = $props();
  const offer = $derived(shown.checklist.lines[shown.checklist.cursor]?.offer);

  const HINTS = { '1–9': 'Tick or untick', 'A–Z': 'Type a tag', '-': 'Reject', '?': 'All keys' };
</script>

<aside class="stack" aria-label="Evidence">
  {#if offer}
    <Section compact title="Why “{offer.tag}”">
      <ul class="stack soft">
        {#each offer.reasons as reason, index (index)}<li>{reason}</li>{/each}
        {#if offer.new}<li>It would be a new tag in your library</li>{/if}
      </ul>
    </Section>
    {#if offer.similar.length > 0}
      <Section compact title="Similar pages with it">
        <ul class="stack">
          {#each offer.similar as { url, title }, index (index)}
            <li><ExternalLink {url}>{title || url}</ExternalLink></li>
          {/each}
        </ul>
      </Section>
    {/if}
  {/if}
  {#if shown.page.rejected.length > 0}
    <Section compact title="Rejected for this page">
      <div class="row wrap">
        {#each shown.page.rejected as tag (tag)}<RejectedTag {tag} {onlift} />{/each}
      </div>
    </Section>
  {/if}
  <div class="grow"></div>
  {#if previous}
    <Section compact title="Last page">
      <p class="soft truncate">{previous.page.title || previous.page.url}</p>
      <div class="chips row wrap">
        {#each previous.checklist.chosen as { tag } (tag)}
          <TagChip {tag} size="small" />
        {:else}
          <span class="small faint">No tags added</span>
        {/each}
      </div>
    </Section>
  {/if}
  <ul class="hints small faint">
    {#each Object.entries(HINTS) as [chord, label] (chord)}
      <li class="row"><Keys {chord} />{label}</li>
    {/each}
  </ul>
</aside>

<style>
  aside {
    flex: none;
    gap: var(--space-5);
    width: 264px;
    padding: var(--space-4);
    overflow-y: auto;
    border-left: 1px solid var(--line);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }
  ul,
  .chips {
    gap: var(--space-1);
  }
  .hints {
    display: grid;
    grid-template-columns: auto auto;
    gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  @container (width < 760px) {
    aside {
      display: none;
    }
  }
</style>
