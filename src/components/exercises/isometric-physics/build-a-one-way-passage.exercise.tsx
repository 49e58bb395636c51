import * as v from 'valibot';
import { createLevel, type Body, type Sector } from '../../../lib/collisions/index.ts';
import { clamp, type Vec2 } from '../../../lib/geometry/index.ts';
import { Line } from '../../collisions/art/shapes.tsx';
import { rectangle } from '../../collisions/world/corridor.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { round } from '../../kit/format.ts';
import { paint, type Color } from '../../kit/palette.ts';
import { Arrow } from '../../kit/stage/Arrow.tsx';
import { Handle } from '../../kit/stage/Handle.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { defineHandsExercise } from '../define-hands-exercise.tsx';

type Walker = { name: string; color: Color; height: number; stepHeight: number };
type Trip = Walker & { heading: 1 | -1; mayPass: boolean };

const WIDTH = 4;
const CEILINGS = [13, 13, 13, 9, 13, 13, 13];
const LENGTH = WIDTH * CEILINGS.length;
const [FIRST_FLOOR, LAST_FLOOR, HIGHEST_FLOOR] = [0, 5, 7];
const RADIUS = 1;
/** Each frame moves a body one unit, and gravity ends any fall within the frame. */
const [FRAME, SPEED, GRAVITY] = [1 / 120, 120, 1e6];

const ROBOT: Walker = { name: 'robot', color: 'violet', height: 5, stepHeight: 2 };
const GUARD: Walker = { name: 'guard', color: 'orange', height: 6, stepHeight: 3 };
const CAT: Walker = { name: 'cat', color: 'blue', height: 2, stepHeight: 3 };

const allFloors = (floors: readonly number[]): number[] => [FIRST_FLOOR, ...floors, LAST_FLOOR];
const fromSide = ({ position }: Body): Vec2 => ({ x: position.x, y: -position.z });

/** The body in each frame, until it is stopped or reaches the middle of the last sector. */
function walk(floors: readonly number[], { height, stepHeight, heading }: Trip): { bodies: Body[]; passed: boolean } {
  const sectors = allFloors(floors).map((floor, k): Sector => ({
    polygon: rectangle(WIDTH * k, -2, WIDTH * (k + 1), 2),
    floor,
    ceiling: CEILINGS[k],
  }));
  const level = createLevel(sectors, { stepHeight, gravity: GRAVITY });
  const [x, z] = heading > 0 ? [WIDTH / 2, FIRST_FLOOR] : [LENGTH - WIDTH / 2, LAST_FLOOR];
  const bodies: Body[] = [{ position: { x, y: 0, z }, velocity: { x: 0, y: 0, z: 0 }, radius: RADIUS, height }];
  for (let frame = 0; frame < Math.round((LENGTH - WIDTH) / (SPEED * FRAME)); frame++) {
    const [next] = level.step([bodies[frame]], [{ move: { x: heading * SPEED, y: 0 } }], FRAME);
    if (Math.abs(next.position.x - bodies[frame].position.x) < 1e-3) return { bodies, passed: false };
    bodies.push(next);
  }
  return { bodies, passed: true };
}

/** Completes "The robot is stopped by …". */
function obstacleTo({ position }: Body, floors: readonly number[], trip: Trip): string {
  const ahead = Math.floor(position.x / WIDTH) + trip.heading;
  const floor = allFloors(floors)[ahead];
  const rise = round(floor - position.z);
  if (rise > trip.stepHeight) return `a rise of ${rise}, and its step height is ${trip.stepHeight}`;
  const room = Math.min(CEILINGS[ahead], CEILINGS[ahead - trip.heading]) - Math.max(floor, position.z);
  return `a gap of ${round(room)} between a floor and a ceiling, and it is ${trip.height} tall`;
}

export default defineHandsExercise<{ floors: number[] }, Trip>({
  id: 'build-a-one-way-passage',
  version: 1,
  title: 'Build a one-way passage',
  description:
    'A passage of seven sectors, seen from the side, with five floors to raise and lower. A robot, a guard or a cat ' +
    'walks along it until it gets through or meets what is a wall to it.',
  schema: v.object({ floors: v.pipe(v.array(integerFrom(0, HIGHEST_FLOOR)), v.length(CEILINGS.length - 2)) }),
  initial: { floors: [1, 2, 2, 2, 2] },
  worked: { floors: [2, 4, 1, 3, 4] },
  cases: () => [
    { ...ROBOT, heading: 1, mayPass: true },
    { ...ROBOT, heading: -1, mayPass: false },
    { ...GUARD, heading: 1, mayPass: false },
    { ...GUARD, heading: -1, mayPass: false },
    { ...CAT, heading: 1, mayPass: true },
    { ...CAT, heading: -1, mayPass: true },
  ],
  judge({ floors }, trip) {
    const { bodies, passed } = walk(floors, trip);
    if (passed === trip.mayPass) return null;
    const going = `Going ${trip.heading > 0 ? 'right' : 'left'}, the ${trip.name}`;
    return passed
      ? `${going} gets through. It meets no rise over ${trip.stepHeight}, and no gap under ${trip.height}.`
      : `${going} is stopped by ${obstacleTo(bodies.at(-1)!, floors, trip)}.`;
  },
  View({ state: { floors }, set, given: trip }) {
    const { bodies } = walk(floors, trip);
    const [first, last] = [bodies[0], bodies.at(-1)!];
    const block = (k: number, z: number, far: number): string => `M${WIDTH * k} ${far}V${-z}h${WIDTH}V${far}Z`;
    const solid = allFloors(floors).map((floor, k) => block(k, floor, 9) + block(k, CEILINGS[k], -19));
    const levels = Array.from({ length: CEILINGS[0] }, (_, z) => `M0 ${-z}H${LENGTH}`);
    const middle = (k: number, z: number): Vec2 => ({ x: WIDTH * (k + 0.5), y: -z });
    const chest = { x: first.position.x, y: -first.position.z - trip.height / 2 };
    return (
      <>
        <Stage view={{ y: -15, width: LENGTH, height: 18 }} label="The passage, from the side">
          <Drawing>
            <path class="cell-lines" d={levels.join('')} />
            <path class="solid-ground" d={solid.join('')} stroke="var(--faint)" stroke-width={0.06} />
            {bodies
              .filter((body, frame) => frame % 4 === 0 || body === last)
              .map((body) => (
                <rect
                  class="zone"
                  x={round(body.position.x - RADIUS)}
                  y={round(-body.position.z - trip.height)}
                  width={2 * RADIUS}
                  height={trip.height}
                  rx={0.25}
                  style={{ color: paint(trip.color) }}
                  opacity={body === last ? 1 : 0.35}
                />
              ))}
            <Line points={bodies.map(fromSide)} color={trip.color} />
            <Arrow from={chest} to={{ ...chest, x: chest.x + 1.9 * trip.heading }} head={0.7} color={trip.color} />
          </Drawing>
          {allFloors(floors).map((floor, k) => (
            <>
              <Label at={middle(k, floor)} dy={21}>
                {floor}
              </Label>
              <Label at={middle(k, CEILINGS[k])} dy={-11} color="muted">
                {CEILINGS[k]}
              </Label>
            </>
          ))}
          {floors.map((floor, k) => (
            <Handle
              name={`Floor ${k + 1}`}
              at={middle(k + 1, floor)}
              color="teal"
              step={1}
              text={`height ${floor}`}
              onMove={({ y }) => set({ floors: floors.with(k, clamp(Math.round(-y), 0, HIGHEST_FLOOR) + 0) })}
            />
          ))}
        </Stage>
        <Readouts>
          <Readout label={`The ${trip.name}`} color={trip.color}>
            must {trip.mayPass ? 'pass' : 'stop'}
          </Readout>
          <Readout label="Height">{trip.height}</Readout>
          <Readout label="Step height">{trip.stepHeight}</Readout>
        </Readouts>
      </>
    );
  },
});
