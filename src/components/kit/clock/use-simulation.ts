import { useMemo, useState } from 'preact/hooks';
import { useFigure } from '../figure-context.ts';
import { useClock } from './use-clock.ts';
import { useRun } from './use-run.ts';

export type Rules<World> = {
  /** The world before any time has passed, which is what the still shows. */
  start: () => World;
  /** The world one fixed step later. It may be the same object, changed in place. */
  step: (world: World, dt: number) => World;
  /** It starts again when one of these changes, as it does when the figure starts over. */
  restartOn?: readonly unknown[];
  /** A change to one of these goes through `adapt`. A world that has not run yet starts again instead. */
  adaptOn?: readonly unknown[];
  adapt?: (world: World) => World;
  /** While this is true it takes no steps and asks for no frames. */
  isAtRest?: (world: World) => boolean;
};

export type Simulation<World> = {
  world: World;
  /** Whether it has been stepped or changed since it started. */
  hasRun: boolean;
  playing: boolean;
  /** Does something to the world between two steps, and draws the result. */
  change: (act: (world: World) => World) => void;
  /** As `change`, and sets a paused figure going. */
  play: (act?: (world: World) => World) => void;
  restart: () => void;
};

/** A world that takes fixed steps while its figure is playing and in sight. It stays out of links and saved work. */
export function useSimulation<World>(rules: Rules<World>): Simulation<World> {
  const { start, step, restartOn, adaptOn = [], adapt, isAtRest } = rules;
  const { playing, setPlaying } = useFigure().playback;
  const [, redraw] = useState({});
  const run = useRun(() => ({ hasRun: false }) as { world: World; hasRun: boolean }, restartOn);
  useMemo(() => {
    if (!run.hasRun) run.world = start();
    else if (adapt) run.world = adapt(run.world);
  }, [run, ...adaptOn]);

  function show(world: World, hasRun: boolean): void {
    Object.assign(run, { world, hasRun });
    redraw({});
  }
  const change = (act: (world: World) => World): void => show(act(run.world), true);
  const isMoving = (): boolean => !isAtRest?.(run.world);
  // Asked before each step, so that where it stops does not depend on how many steps a frame takes.
  useClock((dt) => (isMoving() ? show(step(run.world, dt), true) : redraw({})), isMoving());

  return {
    ...run,
    playing,
    change,
    play(act = (world) => world) {
      setPlaying(true);
      change(act);
    },
    restart: () => show(start(), false),
  };
}
