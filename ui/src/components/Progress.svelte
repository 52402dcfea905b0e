<!-- @component A progress bar. Without a `total` it shows only that work is going on. -->
<script lang="ts">
  interface Props {
    label: string;
    done?: number;
    total?: number | null;
  }

  let { label, done = 0, total }: Props = $props();
  const percent = $derived(total ? Math.min(100, (100 * done) / total) : undefined);
</script>

<div
  class="track"
  role="progressbar"
  aria-label={label}
  aria-valuenow={percent && Math.round(percent)}
>
  <div class={['bar', { unknown: percent === undefined }]} style:width="{percent ?? 35}%"></div>
</div>

<style>
  .track {
    width: 100%;
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--pressed);
  }
  .bar {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }
  .unknown {
    animation: sweep 1.4s steps(28) infinite;
  }
  @keyframes sweep {
    from {
      translate: -100%;
    }
    to {
      translate: 300%;
    }
  }
</style>
