<!-- @component Every shortcut that is registered now, the current screen's first. -->
<script lang="ts">
  import Dialog from '@/components/Dialog.svelte';
  import Keys from '@/components/Keys.svelte';
  import Section from '@/components/Section.svelte';
  import { chordsOf, shortcutGroups } from '@/lib/shortcuts.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const groups = shortcutGroups();
  const titles = [...new Set(groups.map(({ title }) => title))];
</script>

<Dialog title="Keyboard shortcuts" size="large" {onclose}>
  <div class="columns">
    {#each titles as title (title)}
      {const shortcuts = $derived(
        groups.flatMap((group) => (group.title === title ? group.shortcuts : [])),
      )}
      <div class="group">
        <Section {title} compact>
          <dl>
            {#each shortcuts.filter(({ unlisted }) => !unlisted) as shortcut (shortcut)}
              <div class="row">
                <dt class="grow">{shortcut.label}</dt>
                <dd class="row">
                  {#each shortcut.shownAs ? [shortcut.shownAs] : chordsOf(shortcut) as chord, at (chord)}
                    {#if at > 0}<span class="small faint">or</span>{/if}
                    <Keys {chord} />
                  {/each}
                </dd>
              </div>
            {/each}
          </dl>
        </Section>
      </div>
    {/each}
  </div>
</Dialog>

<style>
  .columns {
    columns: 2;
    column-gap: var(--space-7);
  }
  .group {
    padding-bottom: var(--space-4);
    break-inside: avoid;
  }
  dl > div {
    padding: 3px 0;
  }
</style>
