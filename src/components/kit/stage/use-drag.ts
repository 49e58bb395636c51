import { useRef } from 'preact/hooks';
import { finishMoves, moveInFrame } from '../clock/clock.ts';

type DragCallbacks = {
  start: (event: PointerEvent) => void;
  move: (event: PointerEvent) => void;
  /** `released` is false when the browser took the pointer away, as it does to scroll. */
  end?: (event: PointerEvent, released: boolean) => void;
};

type Listener = (event: PointerEvent) => void;
export type DragListeners = Record<
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel' | 'onLostPointerCapture',
  Listener
>;

/** Follows one pointer's primary button, wherever it goes, until it is let go. */
export function useDrag({ start, move, end }: DragCallbacks): DragListeners {
  const pointer = useRef<number | null>(null);
  const finish = (released: boolean): Listener => {
    return (event) => {
      if (event.pointerId !== pointer.current) return;
      finishMoves();
      pointer.current = null;
      end?.(event, released);
    };
  };
  return {
    onPointerDown(event) {
      if (event.button !== 0 || pointer.current !== null) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pointer.current = event.pointerId;
      start(event);
    },
    onPointerMove(event) {
      if (event.pointerId !== pointer.current) return;
      // A release over another window, or with a second button held, sends no pointerup.
      if (event.buttons & 1) moveInFrame(() => move(event));
      else finish(false)(event);
    },
    onPointerUp: finish(true),
    onPointerCancel: finish(false),
    onLostPointerCapture: finish(false),
  };
}
