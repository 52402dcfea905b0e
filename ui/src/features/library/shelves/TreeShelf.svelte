<!-- @component A shelf whose lines unfold. Each of `nodes` is followed by those below it. -->
<script lang="ts" generics="T extends { label: string; query: string; depth: number }">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack, type Snippet } from 'svelte';
  import Button from '@/components/Button.svelte';
  import { Remembered } from '@/lib/remembered.svelte';
  import Shelf from './Shelf.svelte';

  interface Props {
    title: string;
    nodes: T[];
    /** How many show while nothing is unfolded. */
    first: number;
    line: Snippet<[node: T]>;
  }

  let { title, nodes, first, line: content }: Props = $props();

  const FIRST_WHEN_UNFOLDED = 40;
  /** The searches for the nodes that are unfolded. */
  const unfolded = new Remembered<string[]>(`unfolded-${untrack(() => title).toLowerCase()}`, []);
  const items = $derived.by(() => {
    let deepest = 0;
    return nodes.flatMap((node, at) => {
      if (node.depth > deepest) return [];
      const isOpen = unfolded.value.includes(node.query);
      deepest = isOpen ? node.depth + 1 : node.depth;
      return { node, isOpen, isParent: (nodes[at + 1]?.depth ?? 0) > node.depth };
    });
  });

  function fold(query: string, isOpen: boolean): void {
    const others = unfolded.value.filter((other) => other !== query);
    unfolded.value = isOpen ? others : [...others, query];
  }
</script>

<Shelf {title} {items} first={unfolded.value.length > 0 ? FIRST_WHEN_UNFOLDED : first}>
  {#snippet line({ node, isOpen, isParent })}
    <div
      class={['node', { parent: isParent }]}
      style:margin-left="{Math.min(node.depth, 6) * 12}px"
    >
      {@render content(node)}
      {#if isParent}
        <span class="chevron">
          <Button
            variant="ghost"
            size="small"
            icon={isOpen ? ChevronDown : ChevronRight}
            label="{title} in {node.label}"
            aria-expanded={isOpen}
            onclick={() => fold(node.query, isOpen)}
          />
        </span>
      {/if}
    </div>
  {/snippet}
</Shelf>

<style>
  .node {
    position: relative;
    display: flex;
    align-items: center;
  }
  .chevron {
    position: absolute;
    left: 4px;
    display: flex;
  }
  /* The chevron stands where the line's icon would. */
  .parent > :global(button:first-child > svg) {
    visibility: hidden;
  }
</style>
