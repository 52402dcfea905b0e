<!-- @component A row of tabs. The caller shows the content for `value`. -->
<script lang="ts" generics="T extends string">
  import { formatNumber } from '@/lib/format';

  interface Props {
    label: string;
    tabs: readonly { value: T; label: string; count?: number }[];
    value: T;
    onchange?: (value: T) => void;
  }

  let { label, tabs, value = $bindable(), onchange }: Props = $props();
  const buttons: HTMLElement[] = $state([]);

  function choose(chosen: T): void {
    value = chosen;
    onchange?.(chosen);
  }

  function step(event: KeyboardEvent, index: number): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    const next = buttons[(index + by + tabs.length) % tabs.length];
    next?.focus();
    next?.click();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each tabs as tab, index (tab.value)}
    <button
      bind:this={buttons[index]}
      type="button"
      role="tab"
      aria-selected={tab.value === value}
      tabindex={tab.value === value ? 0 : -1}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => choose(tab.value)}
      onkeydown={(event) => step(event, index)}
    >
      {tab.label}
      {#if tab.count !== undefined}<span class="faint number">{formatNumber(tab.count)}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    width: fit-content;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--hover);
  }
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 26px;
    padding: 0 var(--space-3);
    border-radius: var(--radius-sm);
    color: var(--text-soft);
    font-weight: 500;
    white-space: nowrap;
  }
  button:hover {
    color: var(--text);
  }
  [aria-selected='true'] {
    background: var(--chosen);
    color: var(--text);
    box-shadow:
      0 0 0 1px var(--line-strong),
      var(--shadow-sm);
  }
</style>
