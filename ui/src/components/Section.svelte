<!-- @component A titled part of a screen or of Settings; `compact` for the detail pane. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    description?: string;
    compact?: boolean;
    actions?: Snippet;
    children?: Snippet;
  }

  let { title, description, compact = false, actions, children }: Props = $props();
</script>

<section class={['stack', { compact }]} aria-label={title}>
  <div class="row">
    <div class="grow">
      <h2>{title}</h2>
      {#if description}<p class="soft">{description}</p>{/if}
    </div>
    {@render actions?.()}
  </div>
  {@render children?.()}
</section>

<style>
  p {
    margin-top: 2px;
  }
  .compact {
    gap: var(--space-2);
  }
  .compact h2 {
    color: var(--text-faint);
    font-size: var(--text-sm);
    font-weight: 500;
    letter-spacing: 0;
  }
</style>
