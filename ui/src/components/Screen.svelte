<!-- @component The frame of every screen: a header, an optional toolbar, the body and a footer. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    subtitle?: string;
    /** `page` scrolls a centred column, `wide` scrolls the full width, `fill` leaves it to you. */
    layout?: 'page' | 'wide' | 'fill';
    /** In the header, after the title: tabs, for one. */
    beside?: Snippet;
    /** At the header's right end. */
    actions?: Snippet;
    toolbar?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }

  let {
    title,
    subtitle,
    layout = 'page',
    beside,
    actions,
    toolbar,
    footer,
    children,
  }: Props = $props();
</script>

<section aria-label={title}>
  <header class="row">
    <h1>{title}</h1>
    {#if subtitle}<p class="faint truncate number">{subtitle}</p>{/if}
    <div class="row grow">{@render beside?.()}</div>
    {#if actions}<div class="row actions">{@render actions()}</div>{/if}
  </header>
  {#if toolbar}<div class="toolbar row">{@render toolbar()}</div>{/if}
  <div class="body {layout}">
    {#if layout === 'fill'}
      {@render children()}
    {:else}
      <div class="column">{@render children()}</div>
    {/if}
  </div>
  {#if footer}<footer class="row">{@render footer()}</footer>{/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-width: 0;
  }
  header {
    flex: none;
    gap: var(--space-3);
    height: var(--header);
    padding: 0 var(--space-4) 0 var(--space-5);
    border-bottom: 1px solid var(--line);
  }
  h1,
  .actions {
    flex: none;
  }
  .toolbar,
  footer {
    flex: none;
    min-height: 46px;
    padding: var(--space-2) var(--space-4) var(--space-2) var(--space-5);
  }
  .toolbar {
    border-bottom: 1px solid var(--line);
  }
  footer {
    border-top: 1px solid var(--line);
    background: var(--sunken);
  }
  .body {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  .fill {
    display: flex;
    overflow: hidden;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: var(--space-5);
    min-height: 100%;
    padding: var(--space-5);
  }
  .page > .column {
    max-width: 808px;
    margin: 0 auto;
  }
</style>
