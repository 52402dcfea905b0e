<!-- @component A tag. One that is new to the library is dashed, amber and marked with a spark. -->
<script lang="ts">
  import Sparkle from '@lucide/svelte/icons/sparkle';
  import X from '@lucide/svelte/icons/x';
  import { formatNumber } from '@/lib/format';

  interface Props {
    tag: string;
    isNew?: boolean;
    /** Grey, for a tag that is only offered, or is no longer on the page. */
    muted?: boolean;
    count?: number;
    size?: 'small' | 'medium' | 'large';
    onclick?: () => void;
    onremove?: () => void;
  }

  let { tag, isNew, muted, count, size = 'medium', onclick, onremove }: Props = $props();
</script>

{#snippet content()}
  {#if isNew}<Sparkle size={11} /><span class="visually-hidden">New tag</span>{/if}
  <bdi class="truncate">{tag}</bdi>
  {#if count !== undefined}<span class="count number">{formatNumber(count)}</span>{/if}
{/snippet}

<span class={['chip', `size-${size}`, { muted, new: isNew }]} data-tag={tag}>
  {#if onclick}
    <button type="button" class="name" {onclick}>{@render content()}</button>
  {:else}
    <span class="name">{@render content()}</span>
  {/if}
  {#if onremove}
    <button type="button" class="remove" aria-label="Remove {tag}" onclick={onremove}>
      <X size={12} />
    </button>
  {/if}
</span>

<style>
  .chip {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    max-width: min(100%, 280px);
    height: 22px;
    padding: 0 7px;
    border: 1px solid transparent;
    border-radius: 6px;
    background: color-mix(in srgb, var(--accent) 13%, transparent);
    color: var(--accent-text);
    font-size: var(--text-sm);
    font-weight: 500;
  }
  .size-small {
    height: 18px;
    padding: 0 5px;
    border-radius: var(--radius-sm);
    font-size: var(--text-xs);
  }
  .size-large {
    height: 26px;
    padding: 0 9px;
    font-size: var(--text-md);
  }
  .muted {
    background: var(--hover);
    color: var(--text-soft);
  }
  .new {
    border: 1px dashed color-mix(in srgb, var(--new) 55%, transparent);
    background: var(--new-soft);
    color: var(--new);
  }
  .new.muted {
    background: none;
  }
  .chip:has(button.name:hover) {
    border-color: currentColor;
  }
  .name {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }
  .count {
    font-weight: 400;
  }
  .remove {
    display: flex;
    margin: 0 -5px 0 1px;
    padding: 2px;
    border-radius: 4px;
    opacity: 0.65;
  }
  .remove:hover {
    background: var(--pressed);
    opacity: 1;
  }
</style>
