import LibraryIcon from '@lucide/svelte/icons/library-big';
import type { Feature } from '@/lib/feature';
import { HOME } from '@/lib/navigation.svelte';
import FindShortcut from './FindShortcut.svelte';
import Library from './Library.svelte';
import Shelves from './shelves/Shelves.svelte';

export default {
  screens: [{ id: HOME, title: 'Library', icon: LibraryIcon, order: 10, component: Library }],
  overlays: [FindShortcut],
  sidebarSections: [{ order: 10, component: Shelves }],
} satisfies Feature;
