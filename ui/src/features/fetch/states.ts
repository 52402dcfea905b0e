/** How each state of a page is named and drawn. */
import CircleCheck from '@lucide/svelte/icons/circle-check';
import CircleDashed from '@lucide/svelte/icons/circle-dashed';
import CornerUpRight from '@lucide/svelte/icons/corner-up-right';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import Unlink from '@lucide/svelte/icons/unlink';
import type { Icon } from '@/lib/feature';
import type { FetchState } from '@/wire/FetchState';

export const STATES: Record<FetchState, { label: string; icon: Icon; colour: string }> = {
  fetched: { label: 'Fetched', icon: CircleCheck, colour: 'var(--good)' },
  moved: { label: 'Moved', icon: CornerUpRight, colour: 'var(--accent-text)' },
  dead: { label: 'Dead', icon: Unlink, colour: 'var(--bad)' },
  failed: { label: 'Failed', icon: TriangleAlert, colour: 'var(--warn)' },
  unfetched: { label: 'Not fetched', icon: CircleDashed, colour: 'var(--text-faint)' },
};
