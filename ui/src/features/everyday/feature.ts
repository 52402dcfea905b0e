import CopyIcon from '@lucide/svelte/icons/copy';
import HistoryIcon from '@lucide/svelte/icons/history';
import LibraryIcon from '@lucide/svelte/icons/library-big';
import type { Feature } from '@/lib/feature';
import { HOME } from '@/lib/navigation.svelte';
import Adder from './adding/Adder.svelte';
import BrowserSettings from './adding/BrowserSettings.svelte';
import FindShortcut from './FindShortcut.svelte';
import Library from './Library.svelte';
import Shelves from './shelves/Shelves.svelte';
import Duplicates from './tidying/Duplicates.svelte';
import History from './tidying/History.svelte';

export default {
  screens: [
    { id: HOME, title: 'Library', icon: LibraryIcon, order: 10, component: Library },
    { id: 'duplicates', title: 'Duplicates', icon: CopyIcon, order: 110, component: Duplicates },
    { id: 'history', title: 'History', icon: HistoryIcon, order: 120, component: History },
  ],
  overlays: [Adder, FindShortcut],
  sidebarSections: [{ order: 10, component: Shelves }],
  settingsSections: [{ order: 10, component: BrowserSettings }],
} satisfies Feature;
