import { countOf } from '../../components/kit/format.ts';
import { ShipArt } from '../../components/thrusters/art/ShipArt.tsx';
import { tipOf } from '../../components/thrusters/art/thruster-shapes.ts';
import { checkNumber, checkObject, isArray } from '../../lib/checks.ts';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { InputError } from '../../lib/input-error.ts';
import { checkThrottles, checkThrusters, powerOf } from '../../lib/thrusters/matrix.ts';
import { shipBody, type Ship, type ShipBody, type ShipThruster } from '../../lib/thrusters/ship.ts';
import { drawingOf, Shapes, type Frame } from './art.tsx';
import { checkPoint, FARTHEST } from './checks.ts';

const PLAIN = { name: '', look: 'yellow', hullMass: 1, hullInertia: 1, supportMass: 0.02 };
const ORIGIN = { x: 0, y: 0 };
const HULL_CORNERS = [
  { x: -0.9, y: -0.8 },
  { x: 0.9, y: 1.35 },
];
const MARGIN = 0.4;

/** A flight's state will do. */
type Options = { throttles?: readonly number[]; position?: Vec2; angle?: number };

/** The art suits ships of a metre or two and a few newtons. This is how many times larger than that a value is. */
function scaleOf(values: number[], least: number, most: number, usual: number): number {
  const largest = Math.max(0, ...values);
  return largest === 0 || (largest >= least && largest <= most) ? 1 : largest / usual;
}

/** Holds every flame at full throttle, so that the view stays still while they change. */
function frameAround(ship: Ship, center: Vec2, size: number, position: Vec2, turns: boolean): Frame {
  const corners = [...HULL_CORNERS, ...ship.thrusters, ...ship.thrusters.map(tipOf)];
  const offsets = corners.map(({ x, y }) => ({ x: x - center.x, y: y - center.y }));
  const reach = (measure: (offset: Vec2) => number): number =>
    size * (MARGIN + Math.max(...offsets.map(turns ? ({ x, y }) => Math.hypot(x, y) : measure)));
  const [side, up, down] = [reach(({ x }) => Math.abs(x)), reach(({ y }) => y), reach(({ y }) => -y)];
  return { x: position.x - side, y: -position.y - up, width: 2 * side, height: up + down };
}

export function drawShip(given: Ship | ShipBody | readonly ShipThruster[], options: Options = {}): HTMLElement {
  checkObject('ship', given);
  const whole = (isArray(given) ? { thrusters: given } : given) as Ship | { thrusters: ShipThruster[] };
  checkThrusters(whole.thrusters, isArray(given) ? 'ship' : 'ship.thrusters');
  checkObject('options', options);
  const { throttles, position = ORIGIN, angle = 0 } = options;
  if (isArray(options)) throw new InputError('The throttles go in an object: drawShip(ship, { throttles }).');
  if (throttles !== undefined) checkThrottles('throttles', throttles, whole.thrusters.length);
  checkPoint('position', position);
  checkNumber('angle', angle, -FARTHEST, FARTHEST);

  const size = scaleOf(
    whole.thrusters.map(({ x, y }) => Math.hypot(x, y)),
    0.1,
    5,
    1.2,
  );
  const force = scaleOf(whole.thrusters.map(powerOf), 0.5, 10, 4);
  const thrusters = whole.thrusters.map(({ x, y, fx, fy, broken }) => {
    return { x: x / size, y: y / size, fx: fx / force, fy: fy / force, broken };
  });
  const ship = { ...PLAIN, ...whole, thrusters };
  // A flight's position is that of the centre of mass, and a design is measured from its hull.
  const mass = 'hullMass' in whole && options.position ? shipBody(whole).center : ORIGIN;
  const center = { x: mass.x / size, y: mass.y / size };
  const place = { x: position.x / size, y: position.y / size };
  return drawingOf({
    name: 'drawShip',
    label: `A ship with ${countOf(thrusters.length, 'thruster')}`,
    yUp: true,
    frame: frameAround(ship, center, size, position, options.angle !== undefined),
    tallest: 300,
    layers: (frame) => (
      <Shapes frame={frame} scale={1 / size}>
        <ShipArt ship={ship} throttles={throttles} at={place} angle={angle} center={center} />
      </Shapes>
    ),
  });
}
