<!-- @component The default suggester's stated confidence against how often it was right. -->
<script lang="ts">
  import { formatPercent, plural } from '@/lib/format';
  import type { LabCalibration } from '@/wire/LabCalibration';
  import { evenly } from './figures';
  import LineChart from './LineChart.svelte';

  const GREY = 8;

  let { calibration }: { calibration: LabCalibration } = $props();
  const { bins, error } = $derived(calibration);
</script>

<div class="card stack">
  <LineChart
    title="Confidence"
    axis="Stated confidence"
    stops={bins.map((bin) => ({
      label: `${formatPercent(bin.confidence)}, ${plural(bin.suggestions, 'suggestion')}`,
      at: bin.confidence,
    }))}
    marks={evenly([0, 0.2, 0.4, 0.6, 0.8, 1].map(formatPercent))}
    series={[
      { name: 'Were right', look: 0, values: bins.map((bin) => bin.precision) },
      { name: 'Ideal', look: GREY, values: bins.map((bin) => bin.confidence), dashed: true },
    ]}
    format={formatPercent}
    reach={1}
    legend
  />
  <p class="soft">
    Tagloom’s stated confidence is on average {(100 * error).toFixed(1)} points from the share of suggestions
    that were right. Above the dashed line it is too modest; below, too sure.
  </p>
</div>
