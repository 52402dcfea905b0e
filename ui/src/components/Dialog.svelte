<!-- @component A modal dialog, open while it is mounted: put it in an `{#if}`. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { useModalLayer } from '@/lib/shortcuts.svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    description?: string;
    size?: 'small' | 'medium' | 'large';
    onclose: () => void;
    /** Called for Enter in a field, and for a button with `type="submit"`. */
    onsubmit?: () => unknown;
    children?: Snippet;
    footer?: Snippet;
  }

  let {
    title,
    description,
    size = 'medium',
    onclose,
    onsubmit,
    children,
    footer,
  }: Props = $props();
  const id = $props.id();
  useModalLayer();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    const first = (selector: string): HTMLElement | null => dialog.querySelector(selector);
    const start = first('[data-autofocus]') ?? first('input, textarea') ?? first('[type=submit]');
    (start?.matches(':enabled') ? start : dialog).focus();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }

  function instead(action?: () => unknown): (event: Event) => void {
    return (event) => {
      event.preventDefault();
      action?.();
    };
  }
</script>

<dialog
  class="size-{size}"
  tabindex="-1"
  aria-labelledby={id}
  oncancel={instead(onclose)}
  {@attach open}
>
  <form onsubmit={instead(onsubmit)}>
    <header>
      <div class="grow">
        <h2 {id}>{title}</h2>
        {#if description}<p class="soft">{description}</p>{/if}
      </div>
      <Button variant="ghost" size="small" icon={X} label="Close" onclick={onclose} />
    </header>
    {#if children}<div class="body stack">{@render children()}</div>{/if}
    {#if footer}<footer class="row">{@render footer()}</footer>{/if}
  </form>
</dialog>

<style>
  dialog {
    width: 560px;
    max-width: calc(100vw - 48px);
    max-height: none;
    margin: 10vh auto auto;
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: inherit;
    box-shadow: var(--shadow-lg);
  }
  dialog::backdrop {
    background: var(--veil);
  }
  .size-small {
    width: 420px;
  }
  .size-large {
    width: 840px;
  }
  form {
    display: flex;
    flex-direction: column;
    max-height: 82vh;
  }
  header {
    display: flex;
    gap: var(--space-3);
    padding: 20px var(--space-4) var(--space-3) var(--space-5);
    overflow-wrap: anywhere;
  }
  p {
    margin-top: var(--space-1);
  }
  .body {
    gap: var(--space-4);
    padding: var(--space-1) var(--space-5) var(--space-5);
    overflow: auto;
  }
  footer {
    justify-content: flex-end;
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--line);
    background: var(--sunken);
  }
</style>
