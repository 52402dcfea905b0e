<!-- @component A series' point, inside an SVG. Shapes tell lines apart where colours do not. -->
<script lang="ts">
  import { colourOf } from './figures';

  const SHAPES = [
    'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
    'M-3.5-3.5h7v7h-7z',
    'M0-4.5 4.5 3.5h-9z',
    'M0-5 5 0 0 5-5 0z',
    'M0 4.5 4.5-3.5h-9z',
    'M-1.7-5h3.4v3.3H5v3.4H1.7V5h-3.4V1.7H-5v-3.4h3.3z',
    'M5 0-3.5 4.5v-9z',
    'M-5 0 3.5 4.5v-9z',
    'M-4.5-2.2h9v4.4h-9z',
  ];

  let { look, x = 0, y = 0 }: { look: number; x?: number; y?: number } = $props();
</script>

<path d={SHAPES[look % SHAPES.length]} transform="translate({x} {y})" style:fill={colourOf(look)} />

<style>
  path {
    stroke: var(--surface);
    stroke-width: 2;
    paint-order: stroke;
  }
</style>
