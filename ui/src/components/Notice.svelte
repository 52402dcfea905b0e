<!-- @component A line of information, good news, warning or error among other content. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleX };

  let { tone = 'info', children }: { tone?: keyof typeof ICONS; children: Snippet } = $props();
  const Icon = $derived(ICONS[tone]);
</script>

<div class="notice {tone}" role={tone === 'bad' ? 'alert' : 'status'}>
  <span><Icon size={16} /></span>
  <div class="grow">{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    gap: 10px;
    padding: 10px var(--space-3);
    border-radius: var(--radius);
    background: var(--tint, var(--hover));
    overflow-wrap: anywhere;
  }
  span {
    display: flex;
    margin-top: 2px;
    color: var(--tone, var(--text-faint));
  }
  .good {
    --tint: var(--good-soft);
    --tone: var(--good);
  }
  .warn {
    --tint: var(--warn-soft);
    --tone: var(--warn);
  }
  .bad {
    --tint: var(--bad-soft);
    --tone: var(--bad);
  }
</style>
