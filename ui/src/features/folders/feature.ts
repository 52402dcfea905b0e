import FolderTree from '@lucide/svelte/icons/folder-tree';
import type { Feature } from '@/lib/feature';
import Folders from './Folders.svelte';

export default {
  screens: [{ id: 'folders', title: 'Folders', icon: FolderTree, order: 35, component: Folders }],
} satisfies Feature;
