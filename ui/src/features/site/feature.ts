import Globe from '@lucide/svelte/icons/globe';
import type { Feature } from '@/lib/feature';
import Site from './Site.svelte';

export default {
  screens: [{ id: 'site', title: 'Site', icon: Globe, order: 40, component: Site }],
} satisfies Feature;
