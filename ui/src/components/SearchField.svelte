<!-- @component A search box. Escape clears it, and a second Escape leaves it. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import X from '@lucide/svelte/icons/x';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Button from './Button.svelte';
  import Keys from './Keys.svelte';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    /** The shortcut to show while it is empty. */
    keys?: string;
  }

  let { label, value = $bindable(), keys, onkeydown, ...rest }: Props = $props();
  let input = $state<HTMLInputElement>();

  export function focus(): void {
    input?.focus();
    input?.select();
  }

  const handleKey: typeof onkeydown = (event) => {
    if (event.isComposing) return;
    if (event.key !== 'Escape') return onkeydown?.(event);
    if (!value) return input?.blur();
    event.preventDefault();
    value = '';
  };
</script>

<div class="field row">
  <Search size={15} />
  <input
    bind:this={input}
    bind:value
    class="bare"
    role="searchbox"
    aria-label={label}
    placeholder={label}
    spellcheck="false"
    autocomplete="off"
    onkeydown={handleKey}
    {...rest}
  />
  {#if value}
    <Button variant="ghost" size="small" icon={X} label="Clear" onclick={() => (value = '')} />
  {:else if keys}
    <span class="keys" aria-hidden="true"><Keys chord={keys} /></span>
  {/if}
</div>

<style>
  div {
    width: 100%;
    height: var(--control);
    padding: 0 2px 0 9px;
    color: var(--text-faint);
  }
  input {
    color: var(--text);
  }
  .keys {
    display: flex;
    margin-right: 3px;
  }
</style>
