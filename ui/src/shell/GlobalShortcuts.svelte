<!-- @component The shortcuts that work on every screen, and the list of them all. -->
<script lang="ts">
  import { redo, undo } from '@/lib/history';
  import { FOOT } from '@/lib/feature';
  import { goBack, goForward, navigate } from '@/lib/navigation.svelte';
  import { registered } from '@/lib/registry';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import { sidebar } from './fold.svelte';
  import ShortcutList from './ShortcutList.svelte';

  let listing = $state(false);
  const screens = registered('screens').filter(({ order }) => order && order < FOOT);

  useShortcuts('Go to', [
    ...screens.slice(0, 9).map(({ id, title }, index) => ({
      keys: `mod+${index + 1}`,
      label: title,
      whileTyping: true,
      run: () => navigate(id),
    })),
    { keys: 'mod+,', label: 'Settings', whileTyping: true, run: () => navigate('settings') },
    { keys: ['alt+ArrowLeft', 'mod+['], label: 'Back', run: goBack },
    { keys: ['alt+ArrowRight', 'mod+]'], label: 'Forward', run: goForward },
  ]);

  useShortcuts('Everywhere', [
    { keys: 'mod+z', label: 'Undo', run: undo },
    { keys: ['mod+shift+z', 'mod+y'], label: 'Redo', run: redo },
    { keys: 'mod+b', label: 'Fold the sidebar', whileTyping: true, run: sidebar.toggle },
    { keys: ['?', 'mod+/'], label: 'Keyboard shortcuts', run: () => (listing = true) },
  ]);
</script>

{#if listing}<ShortcutList onclose={() => (listing = false)} />{/if}
