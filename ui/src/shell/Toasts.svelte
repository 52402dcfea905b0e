<!-- @component The toasts. Each leaves by itself, unless the pointer or the focus is on one. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import X from '@lucide/svelte/icons/x';
  import Button from '@/components/Button.svelte';
  import { attempt, dismiss, shownToasts, type Toast } from '@/lib/toasts.svelte';

  function expire(toast: Toast): (element: HTMLElement) => () => void {
    return (element) => {
      const seconds = toast.tone === 'bad' ? 12 : toast.action ? 7 : 3;
      const timer = setInterval(() => {
        if (!element.matches(':hover, :focus-within')) dismiss(toast);
      }, seconds * 1000);
      return () => clearInterval(timer);
    };
  }

  /** Shown anew for each toast, which lifts it over a dialog that opened since. */
  function raise(element: HTMLElement): void {
    void shownToasts();
    element.togglePopover(false);
    element.togglePopover(true);
  }

  function act(toast: Toast): void {
    dismiss(toast);
    void attempt(() => toast.action?.run());
  }
</script>

<div class="toasts" popover="manual" role="status" aria-label="Messages" {@attach raise}>
  {#each shownToasts() as toast (toast)}
    <div
      class="toast row"
      role={toast.tone === 'bad' ? 'alert' : undefined}
      {@attach expire(toast)}
    >
      {#if toast.tone === 'bad'}<span class="row bad"><CircleAlert size={16} /></span>{/if}
      <span class="message">{toast.message}</span>
      {#if toast.action}
        <Button size="small" onclick={() => act(toast)}>{toast.action.label}</Button>
      {/if}
      <Button
        variant="ghost"
        size="small"
        icon={X}
        label="Dismiss"
        onclick={() => dismiss(toast)}
      />
    </div>
  {/each}
</div>

<style>
  .toasts {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--space-2);
    inset: auto 0 64px;
    width: 100%;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }
  .toast {
    max-width: 560px;
    padding: 7px 7px 7px 14px;
    border-radius: 10px;
    background: var(--raised);
    color: var(--text);
    box-shadow: var(--shadow-lg);
    pointer-events: auto;
  }
  .message {
    margin-right: var(--space-1);
    overflow-wrap: anywhere;
  }
  .bad {
    flex: none;
    color: var(--bad);
  }
</style>
