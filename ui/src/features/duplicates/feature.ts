import CopyIcon from '@lucide/svelte/icons/copy';
import type { Feature } from '@/lib/feature';
import Duplicates from './Duplicates.svelte';

export default {
  screens: [
    { id: 'duplicates', title: 'Duplicates', icon: CopyIcon, order: 110, component: Duplicates },
  ],
} satisfies Feature;
