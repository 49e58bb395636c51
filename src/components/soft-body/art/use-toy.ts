import { useMemo, useReducer } from 'preact/hooks';
import { useClock } from '../../kit/clock/use-clock.ts';
import { useFigure } from '../../kit/figure-context.ts';
import type { Grasp, Toy } from '../world/toy.ts';

type Controls = {
  pull: (grasp: Grasp) => void;
  /** Call it after changing the toy, to draw it and set it going. */
  wake: () => void;
  /** For an element round the handles. They let go of the toy. */
  listeners: { onLostPointerCapture: () => void; onFocusOut: () => void; onKeyDown: (event: KeyboardEvent) => void };
};

const LETTING_GO = ['Enter', 'Space', 'Escape'];

/**
 * Runs a toy, until it comes to rest. It starts afresh when `hung` is another object. While the
 * clock is paused, a pull only hangs it somewhere else.
 */
export function useToy(toy: Toy, hung: Grasp, hang: (grasp: Grasp) => void): Controls {
  const { playback, resets } = useFigure();
  const [, redraw] = useReducer<number, void>((frames) => frames + 1, 0);
  useMemo(() => toy.start(hung), [toy, hung, resets]);
  useClock((dt) => {
    toy.tick(dt);
    redraw();
  }, !toy.isResting());

  function letGo(): void {
    if (!playback.playing) return;
    toy.release();
    redraw();
  }
  return {
    pull(grasp) {
      if (!playback.playing) return hang(grasp);
      toy.hold(grasp);
      redraw();
    },
    wake() {
      playback.setPlaying(true);
      redraw();
    },
    listeners: {
      onLostPointerCapture: letGo,
      onFocusOut: letGo,
      onKeyDown(event) {
        if (!LETTING_GO.includes(event.code)) return;
        event.preventDefault();
        playback.setPlaying(true);
        toy.release();
        redraw();
      },
    },
  };
}
