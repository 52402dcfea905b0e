/** Whether the sidebar is folded to a rail of icons. A narrow window starts so, and keeps its own choice. */
import { MediaQuery } from 'svelte/reactivity';
import { Remembered } from '@/lib/remembered.svelte';

const narrow = new MediaQuery('max-width: 1060px');
const whenNarrow = new Remembered('sidebar-folded-narrow', true);
const whenWide = new Remembered('sidebar-folded-wide', false);
const choice = (): Remembered<boolean> => (narrow.current ? whenNarrow : whenWide);

export const sidebar = {
  get isFolded(): boolean {
    return choice().value;
  },
  toggle(): void {
    choice().value = !choice().value;
  },
};
