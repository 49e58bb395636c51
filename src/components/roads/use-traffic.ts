import { useMemo, useRef } from 'preact/hooks';
import type { Link, TrafficState } from '../../lib/roads/index.ts';
import { layTrack, trafficOn } from '../../lib/roads/internal.ts';
import { useRun } from '../kit/clock/use-run.ts';
import { useSimulation } from '../kit/clock/use-simulation.ts';
import { useJob } from '../kit/jobs/use-job.ts';
import type { Scene } from './art/Vehicles.tsx';
import { runFor, type Ticking } from './world/ticks.ts';
import { steered, warmedUp, type Conditions } from './world/warm-up.ts';

type Setting = Conditions & {
  /** Simulated seconds in each real one. */
  pace: number;
  /** Traffic starts again when this changes. Otherwise it carries on through any change. */
  restartOn?: unknown;
  /** The first picture, if the figure has prepared it. */
  first?: Scene;
};

const spawn = (): Worker => new Worker(new URL('./warm-up.worker.ts', import.meta.url), { type: 'module' });

function isAtRest({ vehicles, waiting }: TrafficState, { demand, halt }: Conditions): boolean {
  return !demand && waiting.length === 0 && vehicles.every(({ stood }) => halt && stood > 1);
}

/**
 * Traffic on the figure's clock. Until the clock has run, the picture depends on the setting alone,
 * so a still, a link and a paused figure all agree. `links` must keep its identity until it changes.
 */
export function useTraffic(links: readonly Link[], { pace, restartOn, first, ...conditions }: Setting): Scene {
  const { rule, vehicle, demand, halt, wasHeld } = conditions;
  const track = useMemo(
    () => (first?.track.links === links ? first.track : layTrack(links, { rule, vehicle })),
    [links],
  );
  const shown = useRef<Ticking>(null);

  // The warm-up follows the setting until the first step, and is then left as it is.
  const warmUp = useRun(() => ({ request: { links, conditions }, isOver: false }), [restartOn]);
  useMemo(() => {
    if (!warmUp.isOver) warmUp.request = { links, conditions };
  }, [links, demand, halt, wasHeld]);
  // It is minutes of traffic. Only the first, which is the still, is done in place.
  const job = { spawn, work: () => first?.world ?? warmedUp(track, conditions), isQuick: () => shown.current === null };
  const { answer, busy } = useJob(job, warmUp.request);

  shown.current = useSimulation<Ticking>({
    start: () => (busy ? shown.current! : { track, world: answer!.result }),
    step(scene, dt) {
      warmUp.isOver = true;
      return runFor(scene, dt * pace, (world) => steered(world, conditions));
    },
    restartOn: [warmUp.request, answer],
    adaptOn: [track],
    adapt: (before) => ({ track, world: trafficOn(track).adopt(before.world, before.track.links) }),
    isAtRest: ({ world }) => busy || (warmUp.isOver && isAtRest(world, conditions)),
  }).world;
  return { track: shown.current.track, world: shown.current.world, busy };
}
