<!-- @component The tags that are not suggested, for any page or for one, each with a way back. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import Section from '@/components/Section.svelte';
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { live } from '@/lib/query.svelte';
  import PageLine from './PageLine.svelte';
  import RejectedTag from './RejectedTag.svelte';

  let { query }: { query: string } = $props();

  const AT_A_TIME = 100;
  let limit = $state(AT_A_TIME);
  const rejections = live(() => call('review_rejections', { query, limit }));

  function lift(page: number, tag: string): Promise<unknown> {
    const said = `“${tag}” can be suggested for the page again`;
    return change(() => call('review_lift', { page, tag }), said);
  }

  function allow(tag: string): Promise<unknown> {
    const said = `“${tag}” can be suggested again`;
    return change(() => call('vocabulary_set_never_suggest', { tag, never: false }), said);
  }
</script>

{#if rejections.error}
  <ErrorState error={rejections.error} onretry={rejections.reload} />
{:else if rejections.value}
  {const { total, pages, never_suggested } = $derived(rejections.value)}
  {#if total + never_suggested.length === 0}
    <EmptyState
      icon={Ban}
      title={query ? 'Nothing is rejected for these pages' : 'Nothing is rejected'}
      message="A tag that you untick, reject or take off a page is not suggested for it again. It shows here, where you can allow it again."
    />
  {:else}
    <div class="rejections">
      <div class="column stack">
        {#if never_suggested.length > 0}
          <Section
            title="Never suggested"
            description="For any page. Choose one to allow it again."
          >
            <div class="row wrap">
              {#each never_suggested as tag (tag)}<RejectedTag {tag} onlift={allow} />{/each}
            </div>
          </Section>
        {/if}
        {#if total > 0}
          <Section
            title="Rejected on {plural(total, 'page')}"
            description="Choose a tag to allow it for its page again."
          >
            <ul>
              {#each pages as page (page.id)}
                <PageLine {page}>
                  {#each page.rejected as tag (tag)}<RejectedTag
                      {tag}
                      onlift={() => lift(page.id, tag)}
                    />{/each}
                </PageLine>
              {/each}
            </ul>
            {#if total > pages.length}
              <Button onclick={() => (limit += AT_A_TIME)}>Show more</Button>
            {/if}
          </Section>
        {/if}
      </div>
    </div>
  {/if}
{/if}

<style>
  .rejections {
    flex: 1;
    overflow-y: auto;
  }
  .column {
    gap: var(--space-6);
    max-width: 808px;
    margin: 0 auto;
    padding: var(--space-5);
  }
</style>
