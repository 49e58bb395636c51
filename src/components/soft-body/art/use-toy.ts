import { useSimulation } from '../../kit/clock/use-simulation.ts';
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
  const { playing, change, play } = useSimulation({
    start: () => toy.start(hung),
    step: (_, dt) => toy.tick(dt),
    restartOn: [toy, hung],
    isAtRest: () => toy.isResting(),
  });
  const release = (): void => toy.release();
  const letGo = (): void => {
    if (playing) change(release);
  };
  return {
    pull: (grasp) => (playing ? change(() => toy.hold(grasp)) : hang(grasp)),
    wake: play,
    listeners: {
      onLostPointerCapture: letGo,
      onFocusOut: letGo,
      onKeyDown(event) {
        if (!LETTING_GO.includes(event.code)) return;
        event.preventDefault();
        play(release);
      },
    },
  };
}
