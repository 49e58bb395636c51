import { useMemo, useRef, useState } from 'preact/hooks';
import type { Link, TrafficState } from '../../lib/roads/index.ts';
import { layTrack, trafficOn } from '../../lib/roads/internal.ts';
import { useClock } from '../kit/clock/use-clock.ts';
import { useFigure } from '../kit/figure-context.ts';
import { useJob } from '../kit/jobs/use-job.ts';
import type { Scene } from './art/Vehicles.tsx';
import { steered, warmedUp, type Conditions, type WarmUp } from './world/warm-up.ts';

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
  const { rule, vehicle, demand, halt } = conditions;
  const { resets } = useFigure();
  const track = useMemo(
    () => (first?.track.links === links ? first.track : layTrack(links, { rule, vehicle })),
    [links],
  );
  const run = useMemo(() => ({ hasRun: false }), [resets, restartOn]);
  const scene = useRef<Scene>(null);
  const [, redraw] = useState(0);

  // A warm-up is minutes of traffic. Only the first, which is the still, is done in place.
  const wanted = useRef<WarmUp>({ links, conditions });
  useMemo(() => {
    if (!run.hasRun) wanted.current = { links, conditions };
  }, [links, run, demand, halt]);
  const job = { spawn, work: () => first?.world ?? warmedUp(track, conditions), isQuick: () => scene.current === null };
  const { answer, busy } = useJob(job, wanted.current);
  useMemo(() => {
    if (answer?.request.links === links) scene.current = { track, world: answer.result };
  }, [answer]);

  let shown = scene.current!;
  if (run.hasRun && shown.track !== track)
    shown = scene.current = { track, world: trafficOn(track).adopt(shown.world, shown.track.links) };

  useClock(
    (dt) => {
      // The clock may tick once more before it hears of a warm-up.
      if (busy) return;
      run.hasRun = true;
      scene.current = { track, world: trafficOn(track).step(steered(scene.current!.world, conditions), dt * pace) };
      redraw((frame) => frame + 1);
    },
    !busy && !(run.hasRun && isAtRest(shown.world, conditions)),
  );
  return { ...shown, busy };
}
