<!-- @component What is wrong with the keywords in a site's files. -->
<script lang="ts">
  import TagChip from '@/components/TagChip.svelte';
  import Section from '@/components/Section.svelte';
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import type { SiteOverview } from '@/wire/SiteOverview';
  import Few from './Few.svelte';
  import Finding from './Finding.svelte';
  import { session } from './session.svelte';
  import TemplateGap from './TemplateGap.svelte';

  let { site, onshow }: { site: SiteOverview; onshow: (path: string) => void } = $props();
  const { without, pasted, spellings, stuffed } = $derived(site.audit);

  function allow(keyword: string): Promise<unknown> {
    return change(() => call('site_allow', { keyword }), `“${keyword}” can be suggested again`);
  }

  async function include(pattern: string): Promise<void> {
    if (await change(() => call('site_include', { pattern }))) await session.open();
  }
</script>

{#snippet link(path: string)}
  <button type="button" class="link truncate" onclick={() => onshow(path)}>{path}</button>
{/snippet}

{#snippet pagesWith(name: string, paths: string[])}
  <details>
    <summary>{name} <span class="faint">· {plural(paths.length, 'page')}</span></summary>
    <div class="paths"><Few items={paths} item={link} /></div>
  </details>
{/snippet}

{#each site.gaps as gap (gap.place)}<TemplateGap {gap} />{/each}

<Finding title="Pages without keywords" items={without} item={link} />

<Finding
  title="One list on many pages"
  description="A list that many pages share no longer tells them apart."
  items={pasted}
>
  {#snippet item({ keywords, paths })}{@render pagesWith(keywords.join(', '), paths)}{/snippet}
</Finding>

<Finding
  title="Keywords spelled in several ways"
  description="A site search or a list of related pages may take these for different keywords."
  items={spellings}
>
  {#snippet item(family)}
    <div class="family row wrap">
      {#each family as { keyword, paths } (keyword)}{@render pagesWith(keyword, paths)}{/each}
    </div>
  {/snippet}
</Finding>

<Finding
  title="Stuffed pages"
  description="Too many keywords, or one again and again."
  items={stuffed}
>
  {#snippet item({ path, reason })}
    <div class="row">{@render link(path)}<span class="reason grow faint">{reason}</span></div>
  {/snippet}
</Finding>

{#if site.skipped.length > 0}
  <Finding title="Files left alone" items={site.skipped}>
    {#snippet item({ path, reason })}
      <div class="row">{path}<span class="reason grow faint">{reason}</span></div>
    {/snippet}
  </Finding>
{/if}

{#if site.excluded.length > 0}
  <Section title="Excluded from this site">
    <div class="row wrap">
      {#each site.excluded as pattern (pattern)}
        <TagChip tag={pattern} muted onremove={() => include(pattern)} />
      {/each}
    </div>
  </Section>
{/if}

{#if site.never.length > 0}
  <Section title="Never suggested on this site">
    <div class="row wrap">
      {#each site.never as keyword, index (index)}
        <TagChip tag={keyword} muted onremove={() => allow(keyword)} />
      {/each}
    </div>
  </Section>
{/if}

<style>
  .link {
    display: block;
    max-width: 100%;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent-text);
    text-align: start;
    cursor: pointer;
  }
  .link:hover {
    text-decoration: underline;
  }
  summary {
    cursor: pointer;
  }
  .paths {
    padding: var(--space-1) var(--space-4);
  }
  .family {
    align-items: start;
    gap: 0 var(--space-5);
  }
  .reason {
    text-align: end;
  }
</style>
