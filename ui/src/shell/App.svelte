<!-- @component The whole window: the open library's workspace, or why it could not be opened. -->
<script lang="ts">
  import { useEvent } from '@/lib/api';
  import type { Feature } from '@/lib/feature';
  import { isTyping } from '@/lib/keys';
  import { library } from '@/lib/library.svelte';
  import { register } from '@/lib/registry';
  import { handleKey, runChord } from '@/lib/shortcuts.svelte';
  import { toastError } from '@/lib/toasts.svelte';
  import shell from './feature';
  import { theme } from './theme';
  import Toasts from './Toasts.svelte';
  import Unavailable from './Unavailable.svelte';
  import Workspace from './Workspace.svelte';

  const found = import.meta.glob<Feature>('../features/*/feature.ts', {
    eager: true,
    import: 'default',
  });
  register([...Object.values(found), shell]);
  void library.connect();
  useEvent('menu-chosen', runChord);

  $effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });

  /** The web view's own menu has a use on text, and elsewhere offers only Back and Reload. */
  function limitContextMenu(event: MouseEvent): void {
    if (!isTyping(event.target) && !getSelection()?.toString()) event.preventDefault();
  }
</script>

<svelte:window
  onkeydown={handleKey}
  oncontextmenu={limitContextMenu}
  onunhandledrejection={(event) => toastError(event.reason)}
/>

{#if library.failure}
  <Unavailable failure={library.failure} />
{:else if library.isOpen}
  <Workspace />
{/if}
<Toasts />
