<!-- @component The Settings screen: the sections that the features register. -->
<script lang="ts">
  import Screen from '@/components/Screen.svelte';
  import { registered } from '@/lib/registry';
</script>

<Screen title="Settings">
  {#each registered('settingsSections') as section (section)}
    <div><section.component /></div>
  {/each}
</Screen>

<style>
  div + div {
    padding-top: var(--space-5);
    border-top: 1px solid var(--line);
  }
</style>
