import TagsIcon from '@lucide/svelte/icons/tags';
import type { Feature } from '@/lib/feature';
import Tags from './Tags.svelte';

export default {
  screens: [{ id: 'tags', title: 'Tags', icon: TagsIcon, order: 30, component: Tags }],
} satisfies Feature;
