import { createLane, fly, latest, SCRIPT_STEP, startTrack, type Lane, type Track } from '../flying/lane.ts';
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
/** The slowest lap takes 79 s. */
const GIVE_UP_SECONDS = 120;

export type Entry = { ship: ShipId; drag: DragName };

export function courseLane({ ship, drag }: Entry): Lane {
  const model = {
    drag: DRAGS[drag].drag,
    turnDrag: drag === 'none' ? undefined : TURN_DRAG,
    impossibleKeys: 'try',
  } as const;
  return createLane({ ship: SHIPS[ship], model, from: { x: -15, y: -5 }, angle: -0.5, gates: GATES });
}

/** The autopilot's lap, with its whole trail. */
export function flyLap(entry: Entry): Track {
  const lane = courseLane(entry);
  let lap = startTrack(lane);
  const states = [...lap.states];
  while (lap.gatesPassed < GATES.length && lap.time < GIVE_UP_SECONDS) {
    lap = fly(lane, COURSE_FIELD, lap, { type: 'goto', point: GATES[lap.gatesPassed] }, SCRIPT_STEP);
    states.push(latest(lap));
  }
  return { ...lap, states };
}
