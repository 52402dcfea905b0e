<!-- @component The newest pages of the inbox, each with its tags and its best suggestions. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Section from '@/components/Section.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import { call } from '@/lib/api';
  import { hostOf, plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { navigate } from '@/lib/navigation.svelte';
  import { live } from '@/lib/query.svelte';
  import { reviewInbox } from './sourceList.svelte';

  const PAGES_SHOWN = 5;
  const TAGS_SHOWN = 3;

  let { count, isNext }: { count: number; isNext: boolean } = $props();

  const pages = live(() => call('sources_inbox', { limit: PAGES_SHOWN }));
  const suggested = live(async () => {
    const entries = (pages.value ?? []).map(
      async ({ id }) => [id, await call('pages_suggest', { id })] as const,
    );
    return new Map(await Promise.all(entries));
  });
</script>

<Section title="Inbox" description="New from your sources, with suggestions in grey.">
  {#snippet actions()}
    <Button
      variant="ghost"
      onclick={() => change(() => call('sources_clear_inbox'), 'Cleared the inbox')}
    >
      Clear
    </Button>
    <Button onclick={() => navigate('autotag', { query: 'is:new' })}>Tag them all…</Button>
    <Button
      variant={isNext ? 'primary' : 'secondary'}
      keys={isNext ? 'Enter' : undefined}
      onclick={reviewInbox}
    >
      Review {plural(count, 'new page')}
    </Button>
  {/snippet}
  <ul aria-label="New pages">
    {#each pages.value ?? [] as { id, url, title, tags } (id)}
      {const room = $derived(Math.max(0, TAGS_SHOWN - tags.length))}
      <li class="row">
        <bdi class="truncate">{title || url}</bdi>
        <span class="small faint truncate host">{hostOf(url)}</span>
        {#each tags.slice(0, TAGS_SHOWN) as tag (tag)}<TagChip {tag} size="small" />{/each}
        {#each suggested.value?.get(id)?.slice(0, room) ?? [] as { tag } (tag)}
          <TagChip {tag} size="small" muted />
        {/each}
      </li>
    {/each}
  </ul>
</Section>

<style>
  li {
    height: 34px;
    border-top: 1px solid var(--line);
  }
  .host {
    flex: 1;
  }
</style>
