<!-- @component A fetch state's icon and name. -->
<script lang="ts">
  import type { FetchState } from '@/wire/FetchState';
  import { STATES } from './states';

  let { state }: { state: FetchState } = $props();
  const { label, icon: Icon, colour } = $derived(STATES[state]);
</script>

<span class="row" style:color={colour}>
  <Icon size={14} /><span class="truncate">{label}</span>
</span>

<style>
  .row {
    gap: 6px;
    font-weight: 500;
  }
</style>
