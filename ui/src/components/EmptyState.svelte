<!-- @component Fills a space that has nothing to show: says why, and offers the next step. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon as IconType } from '@/lib/feature';

  interface Props {
    icon: IconType;
    title: string;
    message?: string;
    tone?: 'plain' | 'good' | 'bad';
    /** Buttons. */
    children?: Snippet;
  }

  let { icon: Icon, title, message, tone = 'plain', children }: Props = $props();
</script>

<div class="empty" role={tone === 'bad' ? 'alert' : undefined}>
  <span class="badge {tone}"><Icon size={22} /></span>
  <h2>{title}</h2>
  {#if message}<p class="soft">{message}</p>{/if}
  {#if children}<div class="row actions">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 0;
    padding: var(--space-6) var(--space-5) var(--space-7);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .badge {
    display: grid;
    place-items: center;
    width: 48px;
    height: 48px;
    margin-bottom: 10px;
    border-radius: 14px;
    background: var(--hover);
    color: var(--text-faint);
  }
  .good {
    background: var(--good-soft);
    color: var(--good);
  }
  .bad {
    background: var(--bad-soft);
    color: var(--bad);
  }
  p {
    max-width: 400px;
  }
  .actions {
    margin-top: var(--space-3);
  }
</style>
