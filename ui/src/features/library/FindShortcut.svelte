<!-- @component Find, on a screen that has nothing of its own to search: goes to the library's box. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { HOME, navigate } from '@/lib/navigation.svelte';
  import { runChord, useShortcuts } from '@/lib/shortcuts.svelte';

  async function find(): Promise<void> {
    navigate(HOME);
    await tick();
    runChord('/');
  }

  useShortcuts('Everywhere', [
    { keys: 'mod+f', label: 'Search the library', whileTyping: true, run: find },
  ]);
</script>
