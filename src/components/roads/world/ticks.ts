import type { TrafficState } from '../../../lib/roads/index.ts';
import { trafficOn, type Track } from '../../../lib/roads/internal.ts';

/** The library cuts whole seconds into these, so the numbers in the article come from them. */
const TICKS_A_SECOND = 10;

/** `world` is what to draw. Between two ticks it is a look ahead from `lastTick`, and is thrown away. */
export type Ticking = { track: Track; world: TrafficState; lastTick?: { world: TrafficState; ago: number } };

/**
 * Traffic is chaotic, so steps of another length would end in other totals. This takes the same ticks however the
 * time is cut up. `steer` changes the world first.
 */
export function runFor<Scene extends Ticking>(
  scene: Scene,
  seconds: number,
  steer: (world: TrafficState) => TrafficState = (world) => world,
): Scene {
  const traffic = trafficOn(scene.track);
  const last = scene.lastTick ?? { world: scene.world, ago: 0 };
  const ticks = Math.floor((last.ago + seconds) * TICKS_A_SECOND + 1e-9);
  const ago = last.ago + seconds - ticks / TICKS_A_SECOND;
  let world = steer(last.world);
  if (ticks >= TICKS_A_SECOND) world = traffic.step(world, Math.floor(ticks / TICKS_A_SECOND));
  for (let tick = 0; tick < ticks % TICKS_A_SECOND; tick++) world = traffic.step(world, 1 / TICKS_A_SECOND);
  return { ...scene, world: ago > 1e-9 ? traffic.step(world, ago) : world, lastTick: { world, ago } };
}
