<!-- @component Shows every change that waits, and sends those very changes when the owner agrees. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Dialog from '@/components/Dialog.svelte';
  import Notice from '@/components/Notice.svelte';
  import VirtualList from '@/components/VirtualList.svelte';
  import { call } from '@/lib/api';
  import { plural } from '@/lib/format';
  import { live } from '@/lib/query.svelte';
  import type { WaitingChange } from '@/wire/WaitingChange';
  import { sources } from './sourceList.svelte';

  const ROW_HEIGHT = 52;
  const ROWS_IN_VIEW = 7;

  const outbox = live(() => call('sources_outbox'));
  const changes = $derived(outbox.value?.changes ?? []);
  const names = $derived(new Map(sources.overview?.sources.map(({ id, name }) => [id, name])));
  const targets = $derived([...new Set(changes.map(({ source }) => names.get(source)))]);
  const total = (key: 'add' | 'remove' | 'guesses'): number =>
    changes.reduce((sum, change) => sum + change[key].length, 0);
  const summary = $derived(
    `${plural(total('add'), 'tag')} to add and ${total('remove') || 'none'} to take off. Nothing but tags changes there.`,
  );

  const close = (): unknown => (sources.task = undefined);
  const send = (): unknown =>
    outbox.value && changes.length > 0 && sources.send(outbox.value.digest);
  const inFull = ({ add, remove }: WaitingChange): string =>
    [...add.map((tag) => `+ ${tag}`), ...remove.map((tag) => `− ${tag}`)].join('\n');

  /** The Enter that opened the dialog must not also send what is in it. */
  function ignoreHeldKey(event: KeyboardEvent): void {
    if (event.repeat) event.preventDefault();
  }
</script>

<Dialog
  title={changes.length > 0 ? `Send tags to ${targets.join(' and ')}` : 'Send tags'}
  description={changes.length > 0 ? summary : undefined}
  size="large"
  onclose={close}
  onsubmit={send}
>
  {#if outbox.error}
    <Notice tone="bad">{outbox.error.message}</Notice>
  {:else if changes.length > 0}
    {#if total('guesses') > 0}
      <Notice tone="warn">
        Given automatically or in bulk, and marked with a question mark here:
        {plural(total('guesses'), 'tag')}.
      </Notice>
    {/if}
    <div class="list" style:height="{Math.min(changes.length, ROWS_IN_VIEW) * ROW_HEIGHT + 2}px">
      <VirtualList label="Changes" count={changes.length} rowHeight={ROW_HEIGHT}>
        {#snippet row(index)}
          {const change = $derived(changes[index])}
          {#if change}
            <div class="change" title={inFull(change)}>
              <div class="row">
                <bdi class="truncate grow">{change.title || change.url}</bdi>
                {#if targets.length > 1}<span class="small faint">
                    {names.get(change.source)}
                  </span>{/if}
              </div>
              <div class="small truncate">
                {#each change.remove as tag (tag)}<del>− <bdi>{tag}</bdi></del>{/each}
                {#each change.add as tag (tag)}
                  <ins>+ <bdi>{tag}</bdi>{change.guesses.includes(tag) ? ' ?' : ''}</ins>
                {/each}
              </div>
            </div>
          {/if}
        {/snippet}
      </VirtualList>
    </div>
  {:else if outbox.value}
    <p class="soft">Nothing waits to be sent.</p>
  {/if}
  {#snippet footer()}
    <Button onclick={close}>{changes.length > 0 ? 'Not now' : 'Close'}</Button>
    {#if changes.length > 0}
      <Button
        type="submit"
        variant="primary"
        keys="Enter"
        onkeydown={ignoreHeldKey}
        {@attach (button: HTMLElement) => button.focus()}
      >
        Send {plural(changes.length, 'change')}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .list {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
  }
  .change {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 2px;
    width: 100%;
    height: 100%;
    padding: 0 var(--space-3);
  }
  ins,
  del {
    margin-right: var(--space-2);
    font-weight: 500;
    text-decoration: none;
  }
  ins {
    color: var(--good);
  }
  del {
    color: var(--bad);
  }
</style>
