/** What the shell itself adds, in the way that any feature does. */
import SettingsIcon from '@lucide/svelte/icons/settings';
import type { Feature } from '@/lib/feature';
import Appearance from './Appearance.svelte';
import DropVeil from './DropVeil.svelte';
import GlobalShortcuts from './GlobalShortcuts.svelte';
import Settings from './Settings.svelte';

export default {
  screens: [
    { id: 'settings', title: 'Settings', icon: SettingsIcon, order: 200, component: Settings },
  ],
  overlays: [GlobalShortcuts, DropVeil],
  settingsSections: [{ order: 0, component: Appearance }],
} satisfies Feature;
