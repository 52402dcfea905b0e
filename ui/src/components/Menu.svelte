<!-- @component A button that opens a menu of actions. -->
<script lang="ts" module>
  import type { Icon } from '@/lib/feature';

  export interface MenuItem {
    label: string;
    icon?: Icon;
    /** Shown at the line's end, as a tick is for the current choice. */
    mark?: Icon;
    keys?: string;
    danger?: boolean;
    run: () => unknown;
  }
</script>

<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { ComponentProps } from 'svelte';
  import { attempt } from '@/lib/toasts.svelte';
  import Button from './Button.svelte';
  import { floatBeside } from './floating';
  import Keys from './Keys.svelte';

  let { items, ...button }: { items: MenuItem[] } & ComponentProps<typeof Button> = $props();
  let opener = $state<HTMLElement>();
  const lines: HTMLElement[] = $state([]);

  $effect(() => {
    if (opener) lines[0]?.focus();
  });

  function close(): void {
    opener?.focus();
    opener = undefined;
  }

  function handleKey(event: KeyboardEvent, index: number): void {
    event.stopPropagation();
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (by) lines[(index + by + items.length) % items.length]?.focus();
    else if (event.key === 'Escape' || event.key === 'Tab') close();
    else return;
    event.preventDefault();
  }

  function closeIfOutside({ target }: Event): void {
    if (![opener, ...lines].some((part) => part?.contains(target as Node))) opener = undefined;
  }
</script>

<svelte:window onpointerdown={closeIfOutside} />

<Button
  icon={button.children ? undefined : Ellipsis}
  {...button}
  aria-haspopup="menu"
  aria-expanded={opener !== undefined}
  onclick={(event) => (opener = opener ? undefined : event.currentTarget)}
/>
{#if opener}
  <div class="popup" role="menu" {@attach floatBeside(opener, 'bottom-end')}>
    {#each items as item, index (item.label)}
      <button
        bind:this={lines[index]}
        type="button"
        role="menuitem"
        class={['popup-item', { danger: item.danger }]}
        onpointermove={(event) => event.currentTarget.focus()}
        onkeydown={(event) => handleKey(event, index)}
        onclick={() => {
          close();
          void attempt(item.run);
        }}
      >
        {#if item.icon}<item.icon size={15} />{/if}
        <span class="grow truncate">{item.label}</span>
        {#if item.mark}<item.mark size={15} />{/if}
        {#if item.keys}<span class="row faint" aria-hidden="true">
            <Keys chord={item.keys} />
          </span>{/if}
      </button>
    {/each}
  </div>
{/if}

<style>
  .danger {
    color: var(--bad);
  }
</style>
