<!-- @component Two tags side by side, and why they may be one. Its children are the buttons. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Snippet } from 'svelte';
  import Section from '@/components/Section.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import { plural } from '@/lib/format';
  import { showSearch } from '@/lib/navigation.svelte';
  import { tagQuery } from '@/lib/tags';
  import type { MergeProposal } from '@/wire/MergeProposal';
  import type { MergeSide } from '@/wire/MergeSide';

  let { proposal, children }: { proposal: MergeProposal; children: Snippet } = $props();
</script>

{#snippet side({ tag, pages, examples }: MergeSide, stays: boolean)}
  <div class="side card stack grow">
    <span class="small faint">
      {stays ? 'Stays' : 'Becomes an alias'} · {plural(pages, 'page')}
    </span>
    <div class="row">
      <TagChip {tag} size="large" muted={!stays} onclick={() => showSearch(tagQuery(tag))} />
    </div>
    <ul class="soft">
      {#each examples as title, at (at)}<li class="truncate" {title}><bdi>{title}</bdi></li>{/each}
    </ul>
  </div>
{/snippet}

<div class="row" aria-live="polite">
  {@render side(proposal.from, false)}
  <span class="row faint"><ArrowRight size={16} /></span>
  {@render side(proposal.into, true)}
</div>
<div class="row wrap">{@render children()}</div>
<Section title="Why" compact>
  <ul class="stack reasons">
    {#each proposal.evidence as reason (reason)}<li>{reason}</li>{/each}
  </ul>
</Section>

<style>
  .side {
    gap: var(--space-2);
  }
  /* Room for every example, so that the buttons stay put from one pair to the next. */
  .side ul {
    height: 3lh;
  }
  .reasons {
    gap: var(--space-1);
  }
</style>
