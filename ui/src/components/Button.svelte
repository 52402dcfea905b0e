<!-- @component A button. Without children it shows only its icon, and needs a `label`. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon as IconType } from '@/lib/feature';
  import { keyCaps } from '@/lib/keys';
  import Keys from './Keys.svelte';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
    size?: 'small' | 'medium' | 'large';
    icon?: IconType;
    label?: string;
    /** The shortcut to show. Register it with `useShortcuts`. */
    keys?: string;
  }

  let {
    variant = 'secondary',
    size = 'medium',
    icon: Icon,
    label,
    keys,
    children,
    class: extra,
    ...rest
  }: Props = $props();
</script>

<button
  type="button"
  class={[variant, size, { square: !children }, extra]}
  aria-label={label}
  title={label && keys ? `${label} (${keyCaps(keys).join('+')})` : label}
  {...rest}
>
  {#if Icon}<Icon size={size === 'small' ? 14 : 16} />{/if}
  {@render children?.()}
  {#if keys && children}<span class="keys" aria-hidden="true"><Keys chord={keys} /></span>{/if}
</button>

<style>
  button {
    --height: var(--control);
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--height);
    padding: 0 11px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-weight: 500;
    white-space: nowrap;
    transition: background var(--quick);
  }
  .small {
    --height: var(--control-sm);
    gap: var(--space-1);
    padding: 0 var(--space-2);
    border-radius: var(--radius-sm);
  }
  .large {
    --height: 38px;
    padding: 0 var(--space-4);
  }
  .square {
    width: var(--height);
    padding: 0;
  }
  .keys {
    display: flex;
    margin: 0 -4px 0 2px;
  }
  .primary {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: var(--shadow-sm);
  }
  .primary:enabled:hover {
    background: var(--accent-hover);
  }
  .secondary,
  .danger {
    border-color: var(--line-strong);
    background: var(--raised);
    box-shadow: var(--shadow-sm);
  }
  .secondary:enabled:hover {
    background: linear-gradient(var(--hover), var(--hover)) var(--raised);
  }
  .danger {
    color: var(--bad);
  }
  .danger:enabled:hover {
    background: var(--bad-soft);
  }
  .ghost {
    color: var(--text-soft);
  }
  .ghost:enabled:hover {
    background: var(--hover);
    color: var(--text);
  }
  button[aria-pressed='true'],
  button[aria-pressed='true']:enabled:hover {
    background: var(--accent-soft);
    color: var(--accent-text);
  }
  button:disabled {
    opacity: 0.45;
  }
</style>
