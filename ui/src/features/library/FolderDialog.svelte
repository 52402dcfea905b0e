<!-- @component Picks one of the library's folders, a new one, or none. -->
<script lang="ts">
  import Folder from '@lucide/svelte/icons/folder';
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import FolderX from '@lucide/svelte/icons/folder-x';
  import Dialog from '@/components/Dialog.svelte';
  import SearchField from '@/components/SearchField.svelte';
  import { call } from '@/lib/api';
  import { formatFolder } from '@/lib/format';
  import { load } from '@/lib/query.svelte';

  interface Props {
    title: string;
    /** Gets an empty path for "no folder". */
    onpick: (path: string[]) => unknown;
    onclose: () => void;
  }

  let { title, onpick, onclose }: Props = $props();

  const MOST_LINES = 8;
  const id = $props.id();
  const folders = load(() => call('search_folders'));
  let typed = $state('');
  let active = $state(0);

  const keyOf = (path: string[]): string => path.join('/').toLowerCase();
  const lines = $derived.by(() => {
    const fresh = typed.split('/').flatMap((name) => name.trim() || []);
    const wanted = keyOf(fresh);
    const paths = (folders.value ?? []).map(({ path }) => path);
    const exact = paths.filter((path) => keyOf(path) === wanted);
    const partial = paths.filter((path) => keyOf(path) !== wanted && keyOf(path).includes(wanted));
    const known = [...exact, ...partial].slice(0, MOST_LINES);
    const lines = known.map((path) => ({ path, icon: Folder, label: formatFolder(path) }));
    if (!wanted) return [...lines, { path: [], icon: FolderX, label: 'No folder' }];
    const creating = { path: fresh, icon: FolderPlus, label: `Create “${formatFolder(fresh)}”` };
    return exact.length > 0 ? lines : [...lines, creating];
  });

  function pick(path: string[] | undefined): void {
    if (!path) return;
    onpick(path);
    onclose();
  }

  function step(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    active = (active + by + lines.length) % lines.length;
  }
</script>

<Dialog {title} size="small" {onclose} onsubmit={() => pick(lines[active]?.path)}>
  <SearchField
    bind:value={() => typed, (text) => ([typed, active] = [text, 0])}
    label="Folder"
    placeholder="Find a folder, or name a new one: Work/Rust"
    aria-activedescendant="{id}-{active}"
    onkeydown={step}
  />
  <div class="lines" role="listbox" aria-label="Folders">
    {#each lines as line, at (at)}
      <button
        id="{id}-{at}"
        type="button"
        class="popup-item"
        role="option"
        tabindex="-1"
        aria-selected={at === active}
        onpointermove={() => (active = at)}
        onclick={() => pick(line.path)}
      >
        <span class="row faint"><line.icon size={15} /></span>
        <span class="truncate">{line.label}</span>
      </button>
    {/each}
  </div>
</Dialog>

<style>
  .lines {
    margin: calc(-1 * var(--space-2)) 0;
  }
</style>
