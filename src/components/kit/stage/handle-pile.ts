import { distance } from '../../../lib/geometry/index.ts';

/** How far a pointer may stray, in pixels, and still be meant for the same spot. */
export const slopOf = (event: PointerEvent): number => (event.pointerType === 'touch' ? 6 : 3);

/**
 * The handle whose centre is nearest the pointer, with any that lie on the same spot, in the order
 * of their turns. The one that has the focus goes first, or else the one on top.
 */
export function pileUnder(event: PointerEvent): SVGElement[] {
  const pointer = { x: event.clientX, y: event.clientY };
  const handles = document
    .elementsFromPoint(pointer.x, pointer.y)
    .filter((shape) => shape.matches('.handle-reach'))
    .map((reach) => {
      const { x, y, width, height } = reach.getBoundingClientRect();
      return { handle: reach.parentNode as SVGElement, x: x + width / 2, y: y + height / 2 };
    });
  const [nearest] = handles.toSorted((a, b) => distance(a, pointer) - distance(b, pointer));
  const pile = handles.filter((one) => distance(one, nearest) < slopOf(event)).map(({ handle }) => handle);
  const turn = Math.max(0, pile.indexOf(document.activeElement as SVGElement));
  return [...pile.slice(turn), ...pile.slice(0, turn)];
}

/** Lights the handle that a press would take. `:hover` would light the one on top. */
export function lightUnder(event: PointerEvent): void {
  if (event.buttons) return;
  document.querySelector('[data-lit]')?.removeAttribute('data-lit');
  if (event.type === 'pointermove') pileUnder(event)[0]?.setAttribute('data-lit', '');
}
