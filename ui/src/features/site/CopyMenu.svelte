<!-- @component Copies keywords, in a form that a page can carry. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Menu from '@/components/Menu.svelte';
  import { copyText } from '@/lib/desktop';
  import { FORMATS, snippet } from './formats';

  let { keywords }: { keywords: string[] } = $props();
  const items = FORMATS.map(({ value, label }) => ({
    label,
    run: async () => copyText(await snippet(value, keywords)),
  }));
</script>

<Menu icon={Copy} label="Copy as" {items} disabled={keywords.length === 0}>Copy as</Menu>
