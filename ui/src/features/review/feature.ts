import ListChecks from '@lucide/svelte/icons/list-checks';
import { call } from '@/lib/api';
import type { Feature } from '@/lib/feature';
import { navigate } from '@/lib/navigation.svelte';
import Review from './Review.svelte';

export default {
  screens: [
    {
      id: 'review',
      title: 'Review',
      icon: ListChecks,
      order: 20,
      component: Review,
      badge: () => call('review_backlog'),
    },
  ],
  pageActions: [
    {
      label: 'Review suggestions',
      icon: ListChecks,
      order: 10,
      run: ({ query }) => navigate('review', { query, tagged: 'yes' }),
    },
  ],
} satisfies Feature;
