<!-- @component A page in a plain list, with tags or buttons at its right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { hostOf } from '@/lib/format';
  import type { ReviewPage } from '@/wire/ReviewPage';

  let { page, children }: { page: ReviewPage; children: Snippet } = $props();
</script>

<li class="row" data-page={page.url}>
  <div class="grow">
    <div class="truncate" title={page.excerpt}>{page.title || page.url}</div>
    <div class="small faint truncate">{hostOf(page.url)}</div>
  </div>
  <div class="end row wrap">{@render children()}</div>
</li>

<style>
  li {
    gap: var(--space-4);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }
  .end {
    flex: none;
    justify-content: flex-end;
    gap: var(--space-1);
    max-width: 50%;
  }
</style>
