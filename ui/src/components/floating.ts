/** Floats an element beside another, above everything else and unclipped by scrolling parents. */
import { autoUpdate, computePosition, flip, offset, shift, type Placement } from '@floating-ui/dom';
import type { Attachment } from 'svelte/attachments';

export function floatBeside(anchor: Element, placement: Placement): Attachment<HTMLElement> {
  return (element) => {
    element.popover = 'manual';
    element.showPopover();
    return autoUpdate(anchor, element, async () => {
      const middleware = [offset(4), flip(), shift({ padding: 8 })];
      const options = { placement, middleware, strategy: 'fixed' as const };
      const { x, y } = await computePosition(anchor, element, options);
      element.style.inset = `${y}px auto auto ${x}px`;
    });
  };
}
