<script lang="ts">
  import Section from '@/components/Section.svelte';
  import Tabs from '@/components/Tabs.svelte';
  import { theme } from './theme';

  const THEMES = [
    { value: 'system', label: 'System' },
    { value: 'light', label: 'Light' },
    { value: 'dark', label: 'Dark' },
  ] as const;
</script>

<Section title="Appearance" description="Light, dark, or whichever the system uses.">
  {#snippet actions()}<Tabs label="Theme" tabs={THEMES} bind:value={theme.value} />{/snippet}
</Section>
