import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { useStage } from './Stage.tsx';
import { useDrag } from './use-drag.ts';

/** How far a finger goes sideways before it is surely not scrolling, in pixels. */
const TOUCH_SLOP = 10;

/**
 * Reports strokes drawn anywhere on the stage. A finger paints when it taps or sets off sideways;
 * one that sets off up or down scrolls the page.
 */
export function PaintSurface({ onStroke }: { onStroke: (from: Vec2, to: Vec2) => void }): JSX.Element {
  const { locate } = useStage();
  const stroke = useRef({ last: { x: 0, y: 0 }, undecided: null as PointerEvent | null });

  function paintTo(event: PointerEvent): void {
    const point = locate(event);
    onStroke(stroke.current.last, point);
    stroke.current = { last: point, undecided: null };
  }

  const drag = useDrag({
    start(event) {
      stroke.current = { last: locate(event), undecided: event };
      if (event.pointerType !== 'touch') paintTo(event);
    },
    move(event) {
      const { undecided } = stroke.current;
      const sideways = undecided ? Math.abs(event.clientX - undecided.clientX) : Infinity;
      if (sideways > Math.max(TOUCH_SLOP, Math.abs(event.clientY - (undecided?.clientY ?? 0)))) paintTo(event);
    },
    end(event, released) {
      if (released && stroke.current.undecided) paintTo(event);
    },
  });
  return <rect class="paint-surface" width="100%" height="100%" {...drag} />;
}
