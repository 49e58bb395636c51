import { createWalker, GAITS, type Pose, type Walker, type WalkerState } from '../../../lib/walking/index.ts';
import { replant, type Stride } from '../../../lib/walking/internal.ts';
import { groundOf, WORLD_WIDTH, type Landscape } from './grounds.ts';

export type GaitName = keyof typeof GAITS;
export type Journey = { state: WalkerState; heading: number };

const EDGE = 0.5;

/** Whether one more step of this gait stays in the world. */
function hasRoom({ ahead }: WalkerState, heading: number, gait: GaitName): boolean {
  // A leap needs a step after it, to stop in.
  const landing = ahead + heading * (GAITS[gait].step + (gait === 'jump' ? GAITS.walk.step : 0));
  return heading > 0 ? landing < WORLD_WIDTH - EDGE : landing > EDGE;
}

/** `steer` is from −1 to 1, or null to walk to and fro by itself. Near an edge it takes smaller steps, and then stops. */
export function travel(
  walker: Walker,
  { state, heading }: Journey,
  steer: number | null,
  gait: GaitName,
  dt: number,
): Journey {
  const way = steer ?? (hasRoom(state, heading, 'walk') ? heading : -heading);
  const fitting = ([gait, 'walk'] as const).find((name) => hasRoom(state, way, name));
  const order = { speed: fitting ? way : 0, gait: GAITS[fitting ?? (gait === 'jump' ? 'walk' : gait)] };
  return { state: walker.step(state, order, dt), heading: way || heading };
}

/** It keeps its pace and its place in the step while the ground moves. */
export function carriedOnto(landscape: Landscape, state: WalkerState): WalkerState {
  return { ...state, stride: replant(groundOf(landscape), state.stride as Stride) };
}

/** A first walk across, and poses evenly along it. */
export function setOff(landscape: Landscape, gait: GaitName): { walker: Walker; journey: Journey; trace: Pose[] } {
  const walker = createWalker(groundOf(landscape));
  let journey = { state: walker.start(0.7), heading: 1 };
  const trace: Pose[] = [];
  for (let frame = 0; frame < 600; frame++) {
    const pose = walker.pose(journey.state);
    if (pose.hip.x > 0.57 * WORLD_WIDTH) break;
    if (pose.hip.x > 0.6 + 0.8 * trace.length) trace.push(pose);
    journey = travel(walker, journey, null, gait, 1 / 20);
  }
  return { walker, journey, trace: trace.slice(0, -1) };
}
