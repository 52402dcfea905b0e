import type { Feature } from '@/lib/feature';
import Backups from './Backups.svelte';
import BackupWarning from './BackupWarning.svelte';

export default {
  settingsSections: [{ order: 90, component: Backups }],
  recoverySections: [{ order: 0, component: Backups }],
  overlays: [BackupWarning],
} satisfies Feature;
