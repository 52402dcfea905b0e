<!-- @component How likely it is that the owner wants a tag, from 0 to 1. -->
<script lang="ts">
  import { formatPercent } from '@/lib/format';

  /** `bare` leaves out the bar, where space is short. */
  let { value, bare = false }: { value: number; bare?: boolean } = $props();
</script>

<span
  class="meter small faint number"
  role="meter"
  aria-label="Confidence"
  aria-valuenow={Math.round(value * 100)}
  aria-valuetext={formatPercent(value)}
>
  {#if !bare}
    <span class="track">
      <span class={['bar', { likely: value >= 0.5 }]} style:width={formatPercent(value)}></span>
    </span>
  {/if} <span class="figure">{formatPercent(value)}</span>
</span>

<style>
  .meter {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
  }
  .track {
    display: flex;
    width: 36px;
    height: 4px;
    border-radius: 2px;
    background: var(--pressed);
  }
  .bar {
    border-radius: inherit;
    background: var(--text-faint);
  }
  .likely {
    background: var(--accent);
  }
  .figure {
    width: 34px;
    text-align: right;
  }
</style>
