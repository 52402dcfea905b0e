import type { Feature } from '@/lib/feature';
import ExtensionSettings from './ExtensionSettings.svelte';

export default {
  settingsSections: [{ order: 5, component: ExtensionSettings }],
} satisfies Feature;
