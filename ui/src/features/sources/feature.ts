import RefreshCw from '@lucide/svelte/icons/refresh-cw';
import type { Feature } from '@/lib/feature';
import SidebarLines from './SidebarLines.svelte';
import Sources from './Sources.svelte';
import Syncing from './Syncing.svelte';

export default {
  screens: [{ id: 'sources', title: 'Sources', icon: RefreshCw, order: 99, component: Sources }],
  overlays: [Syncing],
  sidebarSections: [{ order: -10, component: SidebarLines }],
} satisfies Feature;
