import { createLane, fly, SCRIPT_STEP, startTrack, type Lane, type Track } from '../flying/lane.ts';
import { DRAGS, TURN_DRAG, type DragName } from './drags.ts';
import { SHIPS, type ShipId } from './ships.ts';

export const COURSE_FIELD = { width: 36, height: 18 };
export const GATES = [
  { x: -9, y: 5 },
  { x: 1, y: 0 },
  { x: 12, y: 5.5 },
  { x: 14, y: -5 },
  { x: -3, y: -6 },
];
const GIVE_UP_SECONDS = 40;

/** The course for one ship, and the autopilot's lap of it. */
export function raceCourse(ship: ShipId, drag: DragName): { lane: Lane; lap: Track } {
  const model = {
    drag: DRAGS[drag].drag,
    turnDrag: drag === 'none' ? undefined : TURN_DRAG,
    impossibleKeys: 'try',
  } as const;
  const lane = createLane({ ship: SHIPS[ship], model, from: { x: -15, y: -5 }, angle: -0.5, gates: GATES });
  let lap = startTrack(lane);
  while (lap.gatesPassed < GATES.length && lap.time < GIVE_UP_SECONDS) {
    lap = fly(lane, COURSE_FIELD, lap, { type: 'goto', point: GATES[lap.gatesPassed] }, SCRIPT_STEP);
  }
  return { lane, lap };
}
