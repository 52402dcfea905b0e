import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
import type { Feature } from '@/lib/feature';
import { navigate } from '@/lib/navigation.svelte';
import Autotag from './Autotag.svelte';
import Unconfirmed from './Unconfirmed.svelte';

export default {
  screens: [{ id: 'autotag', title: 'Autotag', icon: WandSparkles, order: 15, component: Autotag }],
  detailSections: [{ order: 10, component: Unconfirmed }],
  pageActions: [
    {
      label: 'Tag automatically…',
      icon: WandSparkles,
      order: 9,
      run: ({ query }) => navigate('autotag', { query }),
    },
  ],
} satisfies Feature;
