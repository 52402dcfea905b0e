import type { Feature } from '@/lib/feature';
import Adder from './Adder.svelte';
import BrowserSettings from './BrowserSettings.svelte';

export default {
  overlays: [Adder],
  settingsSections: [{ order: 10, component: BrowserSettings }],
} satisfies Feature;
