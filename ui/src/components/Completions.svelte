<!-- @component The lines that complete a field, floating under it. The field keeps the focus. -->
<script lang="ts" generics="Line">
  import type { Snippet } from 'svelte';
  import { floatBeside } from './floating';

  interface Props {
    /** The field names a line as `{id}-{index}`. */
    id: string;
    field: HTMLElement;
    lines: Line[];
    keyOf: (line: Line) => string;
    active: number;
    onpick: (line: Line) => unknown;
    children: Snippet<[Line]>;
  }

  let { id, field, lines, keyOf, active = $bindable(), onpick, children }: Props = $props();
</script>

<ul {id} class="popup" role="listbox" {@attach floatBeside(field, 'bottom-start')}>
  {#each lines as line, index (keyOf(line))}
    <li
      id="{id}-{index}"
      class="popup-item"
      role="option"
      aria-selected={index === active}
      data-completion
      onpointermove={() => (active = index)}
      onmousedown={(event) => {
        event.preventDefault();
        onpick(line);
      }}
    >
      {@render children(line)}
    </li>
  {/each}
</ul>
