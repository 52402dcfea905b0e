<!-- @component A choice of one value. `label` is for screen readers; `Field` shows one. -->
<script lang="ts" generics="T">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';

  interface Props {
    label: string;
    options: readonly { value: T; label: string }[];
    value: T;
    disabled?: boolean;
    onchange?: (value: T) => void;
  }

  let { label, options, value = $bindable(), disabled = false, onchange }: Props = $props();

  function choose(chosen: T): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<span>
  <select aria-label={label} {disabled} bind:value={() => value, choose}>
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
  <ChevronDown size={14} />
</span>

<style>
  span {
    position: relative;
    display: inline-flex;
    align-items: center;
    min-width: 0;
  }
  select {
    width: 100%;
    height: var(--control);
    padding: 0 28px 0 10px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow-sm);
    text-overflow: ellipsis;
    appearance: none;
  }
  select:disabled {
    opacity: 0.45;
  }
  span > :global(svg) {
    position: absolute;
    right: 9px;
    color: var(--text-faint);
    pointer-events: none;
  }
</style>
