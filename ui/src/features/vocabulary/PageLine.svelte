<!-- @component A page's title and host on one line. -->
<script lang="ts">
  import type { SearchHit } from '@/wire/SearchHit';

  let { page }: { page: SearchHit } = $props();
  const title = $derived(page.title.map((span) => span.text).join(''));
</script>

<span class="row grow" title="{title}&#10;{page.url}">
  <bdi class="truncate grow">{title}</bdi>
  <span class="host small faint truncate">{page.host}</span>
</span>

<style>
  .host {
    flex: none;
    max-width: 30%;
  }
</style>
