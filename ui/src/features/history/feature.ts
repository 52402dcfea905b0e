import HistoryIcon from '@lucide/svelte/icons/history';
import type { Feature } from '@/lib/feature';
import History from './History.svelte';

export default {
  screens: [{ id: 'history', title: 'History', icon: HistoryIcon, order: 120, component: History }],
} satisfies Feature;
