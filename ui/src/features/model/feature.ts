import type { Feature } from '@/lib/feature';
import ModelSettings from './ModelSettings.svelte';

export default {
  settingsSections: [{ order: 10, component: ModelSettings }],
} satisfies Feature;
