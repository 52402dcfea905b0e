<!-- @component One proposed starting tag: its name, which can be edited, and its example pages. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import Button from '@/components/Button.svelte';
  import { plural } from '@/lib/format';
  import type { Draft, Verdict } from './draft.svelte';
  import PageLine from './PageLine.svelte';

  interface Props {
    draft: Draft;
    active: boolean;
    onenter: () => void;
    onrenamed: () => void;
  }

  let { draft, active, onenter, onrenamed }: Props = $props();
  const { tag, pages, examples } = $derived(draft.proposal);
  let card = $state<HTMLElement>();
  let input = $state<HTMLInputElement>();

  export function focus(): void {
    card?.focus({ preventScroll: true });
    card?.scrollIntoView({ block: 'nearest' });
  }

  export function rename(): void {
    input?.focus();
    input?.select();
  }

  function toggle(verdict: Verdict): void {
    draft.decide(draft.verdict === verdict ? undefined : verdict);
    // Off the button, so that Enter goes on meaning "keep".
    focus();
  }

  function setName(name: string): void {
    draft.name = name;
    draft.decide('keep');
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Enter') onrenamed();
    else if (event.key === 'Escape') focus();
    else return;
    event.preventDefault();
  }
</script>

<div
  bind:this={card}
  class={['card stack', draft.verdict, { active }]}
  role="group"
  aria-label={tag}
  tabindex="-1"
  onfocusin={onenter}
>
  <div class="row">
    <input
      bind:this={input}
      bind:value={() => draft.name, setName}
      class="name grow"
      aria-label="Name for {tag}"
      title="Rename (R)"
      placeholder={tag}
      spellcheck="false"
      onkeydown={handleKey}
    />
    <span class="count small faint number">about {plural(pages, 'page')}</span>
    <Button
      size="small"
      icon={draft.verdict === 'keep' ? Check : undefined}
      keys={active ? 'y' : undefined}
      aria-pressed={draft.verdict === 'keep'}
      disabled={draft.pages.length === 0}
      onclick={() => toggle('keep')}
    >
      {draft.verdict === 'keep' ? 'Kept' : 'Keep'}
    </Button>
    <Button
      size="small"
      icon={draft.verdict === 'drop' ? X : undefined}
      keys={active ? 'x' : undefined}
      aria-pressed={draft.verdict === 'drop'}
      onclick={() => toggle('drop')}
    >
      {draft.verdict === 'drop' ? 'Dropped' : 'Drop'}
    </Button>
  </div>
  <ul>
    {#each examples as page, at (page.id)}
      <li>
        <label class="row soft">
          <input
            type="checkbox"
            tabindex={active ? 0 : -1}
            checked={!draft.wrong.has(page.id)}
            onchange={() => draft.toggle(at)}
          />
          <PageLine {page} />
        </label>
      </li>
    {/each}
  </ul>
</div>

<style>
  .card {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    scroll-margin: var(--space-5);
  }
  .card.active {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .keep {
    background: var(--good-soft);
  }
  .drop {
    background: var(--sunken);
  }
  .drop ul {
    opacity: 0.45;
  }
  .drop .name {
    color: var(--text-faint);
    text-decoration: line-through;
  }
  .name {
    margin-left: calc(-1 * var(--space-2));
    font-size: var(--text-lg);
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .name:not(:hover, :focus) {
    border-color: transparent;
    background: none;
  }
  .count {
    flex: none;
  }
  label {
    padding-block: 1px;
  }
</style>
