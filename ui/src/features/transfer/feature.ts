import Upload from '@lucide/svelte/icons/upload';
import type { Feature } from '@/lib/feature';
import SampleNote from './SampleNote.svelte';
import Transfer from './Transfer.svelte';
import Welcome from './Welcome.svelte';
import { transfer } from './dialogs.svelte';

export default {
  firstRun: Welcome,
  overlays: [Transfer],
  sidebarSections: [{ order: 0, component: SampleNote }],
  pageActions: [
    { label: 'Export…', icon: Upload, order: 80, run: (scope) => transfer.export(scope) },
  ],
} satisfies Feature;
