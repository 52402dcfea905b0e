<!-- @component A screen's line in the sidebar, with its badge. -->
<script lang="ts">
  import SidebarItem from '@/components/SidebarItem.svelte';
  import type { ScreenEntry } from '@/lib/feature';
  import { navigate } from '@/lib/navigation.svelte';
  import { liveAtLeisure } from '@/lib/query.svelte';
  import { sidebar } from './fold.svelte';

  let { screen, current }: { screen: ScreenEntry; current: boolean } = $props();
  const badge = liveAtLeisure(async () => screen.badge?.());
</script>

<SidebarItem
  label={screen.title}
  icon={screen.icon}
  count={badge.value}
  {current}
  folded={sidebar.isFolded}
  onclick={() => navigate(screen.id)}
/>
