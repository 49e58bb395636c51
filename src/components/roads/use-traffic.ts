import { useMemo, useRef, useState } from 'preact/hooks';
import type { Link, TrafficOptions, TrafficState } from '../../lib/roads/index.ts';
import { layTrack, trafficOn, type Track } from '../../lib/roads/internal.ts';
import { useClock } from '../kit/clock/use-clock.ts';
import { useFigure } from '../kit/figure-context.ts';
import type { Scene } from './art/Vehicles.tsx';

type Setting = TrafficOptions & {
  demand?: number;
  roamers?: number;
  /** Simulated seconds before the first picture, and in each real second after it. */
  warmUp: number;
  pace: number;
  /** Whether the first vehicle is held at a stand. */
  halt?: boolean;
  /** Traffic starts again when this changes. Otherwise it carries on through any change. */
  restartOn?: unknown;
};

function steered(world: TrafficState, { demand = 0, halt = false }: Setting): TrafficState {
  const vehicles = world.vehicles.map((one) => (one.id === 0 ? { ...one, halted: halt } : one));
  return { ...world, demand, vehicles };
}

/**
 * Traffic on the figure's clock. Until the clock has run, the picture depends on the setting alone,
 * so a still, a link and a paused figure all agree. `links` must keep its identity until it changes.
 */
export function useTraffic(links: readonly Link[], setting: Setting): Scene {
  const { rule, vehicle, demand, roamers, warmUp, pace, halt, restartOn } = setting;
  const { resets } = useFigure();
  const track = useMemo(() => layTrack(links, { rule, vehicle }), [links]);
  const run = useMemo(() => ({ hasRun: false }), [resets, restartOn]);
  const scene = useRef<{ track: Track; world: TrafficState }>(null);
  const [, redraw] = useState(0);

  useMemo(() => {
    const traffic = trafficOn(track);
    const last = run.hasRun ? scene.current : null;
    if (last?.track === track) return;
    const world = last
      ? traffic.adopt(last.world, last.track.links)
      : traffic.step(steered(traffic.start({ seed: 1, roamers }), setting), warmUp);
    scene.current = { track, world };
  }, [track, run, demand, halt]);

  useClock((dt) => {
    if (!scene.current) return;
    run.hasRun = true;
    scene.current.world = trafficOn(track).step(steered(scene.current.world, setting), dt * pace);
    redraw((frame) => frame + 1);
  });
  return scene.current!;
}
