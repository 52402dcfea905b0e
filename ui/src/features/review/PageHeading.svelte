<!-- @component What a page is. It has one height, so that the suggestions under it stay in place. -->
<script lang="ts">
  import ExternalLink from '@/components/ExternalLink.svelte';
  import { formatDate } from '@/lib/format';
  import type { ReviewPage } from '@/wire/ReviewPage';

  let { page }: { page: ReviewPage } = $props();
  const folders = $derived(page.folders.map((path) => path.join(' / ')));
  const facts = $derived([...(page.added ? [formatDate(page.added)] : []), ...folders]);
</script>

<header class="stack" data-page={page.url}>
  <h2 dir="auto" aria-live="polite" title={page.title}>{page.title || page.url}</h2>
  <div class="row small faint">
    <ExternalLink url={page.url}>{page.url.replace(/^https?:\/\/(www\.)?/, '')}</ExternalLink>
    {#if facts.length > 0}<span class="facts truncate">{facts.join(' · ')}</span>{/if}
  </div>
  <p class="soft" dir="auto">{page.excerpt}</p>
</header>

<style>
  header {
    flex: none;
    gap: 6px;
    height: 141px;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  h2,
  p {
    display: -webkit-box;
    flex: none;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }
  h2 {
    --lines: 2;
    font-size: var(--text-xl);
  }
  p {
    --lines: 3;
  }
  .facts {
    flex: none;
    max-width: 50%;
  }
</style>
