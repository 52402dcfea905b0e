<!-- @component One line of the sidebar. -->
<script lang="ts">
  import type { Icon as IconType } from '@/lib/feature';
  import { formatNumber } from '@/lib/format';

  interface Props {
    label: string;
    icon: IconType;
    current?: boolean;
    count?: number;
    /** Smaller and lighter, for one of many lines. */
    quiet?: boolean;
    /** Only the icon shows. */
    folded?: boolean;
    onclick: () => void;
  }

  let {
    label,
    icon: Icon,
    current = false,
    count,
    quiet = false,
    folded,
    onclick,
  }: Props = $props();
</script>

<button
  type="button"
  class={['row', { quiet }]}
  aria-current={current ? 'page' : undefined}
  title={folded && count
    ? `${label} (${formatNumber(count)})`
    : folded || quiet
      ? label
      : undefined}
  {onclick}
>
  <Icon size={16} />
  <bdi class={folded ? 'visually-hidden' : 'truncate'}>{label}</bdi>
  {#if count && !folded}<span class="count small faint number">{formatNumber(count)}</span>{/if}
</button>

<style>
  button {
    flex: none;
    gap: 9px;
    width: 100%;
    height: 29px;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
    color: var(--text-soft);
    font-weight: 500;
  }
  .quiet {
    height: 26px;
    font-weight: 400;
  }
  .quiet > :global(svg) {
    padding: 1px;
    color: var(--text-faint);
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-current] {
    background: var(--pressed);
    color: var(--text);
  }
  button[aria-current] > :global(svg) {
    color: var(--accent-text);
  }
  .count {
    margin-left: auto;
    font-weight: 400;
  }
</style>
