import Sprout from '@lucide/svelte/icons/sprout';
import TagsIcon from '@lucide/svelte/icons/tags';
import type { Feature } from '@/lib/feature';
import Starter from './Starter.svelte';
import Tags from './Tags.svelte';

export default {
  screens: [
    { id: 'tags', title: 'Tags', icon: TagsIcon, order: 30, component: Tags },
    { id: 'starter', title: 'Starting tags', icon: Sprout, component: Starter },
  ],
} satisfies Feature;
