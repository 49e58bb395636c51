import * as v from 'valibot';
import { convexHull, distance, nearestInConvex, rotate, type Vec2 } from '../../../lib/geometry/index.ts';
import { createRandom } from '../../../lib/random/index.ts';
import { envelope, shadowOf, sliceOf, type Thruster } from '../../../lib/thrusters/index.ts';
import { formatNumber } from '../../kit/format.ts';
import { Term } from '../../kit/prose/Term.tsx';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { Region, Specks } from '../../thrusters/art/marks.tsx';
import { PARTS, PlaneStage } from '../../thrusters/art/PlaneStage.tsx';
import { ShipStage } from '../../thrusters/art/ShipStage.tsx';
import { design, pair, SHIPS } from '../../thrusters/world/ships.ts';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { listOf, NUMBER } from '../result-schemas.ts';
import * as starter from './slice-the-envelope.cell.ts';
import code from './slice-the-envelope.cell.ts?cell';

type Inputs = [thrusters: readonly Thruster[]];

const SLACK = 1e-6;
/** Room for a crossing between every two of the 64 corners of six thrusters, taken both ways. */
const MOST_POINTS = 5000;

/** Thrusters round the hull, each pushing roughly inward. */
function scattered(seed: number, count: number): Thruster[] {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.6 * random())) / count;
    const force = rotate({ x: -1 - 2 * random(), y: 0 }, angle + 2.4 * (random() - 0.5));
    return { ...rotate({ x: 1.3, y: 0 }, angle), fx: force.x, fy: force.y };
  });
}

const STRAIGHT = [...pair(0.7, -0.9, 0, 3), ...pair(0.9, 0.6, 0, -1)];
/** What a cosine leaves of a right angle. */
const NEARLY_ZERO = 6e-17;

const pointsOf = (result: readonly [number, number][]): Vec2[] => result.map(([x, y]) => ({ x, y }));
const nameOf = ({ x, y }: Vec2): string => `[${formatNumber(x, 2)}, ${formatNumber(y, 2)}]`;

/** The corner of one shape that lies farthest outside another, if any does. */
function farthestOutside(corners: readonly Vec2[], shape: readonly Vec2[]): Vec2 | undefined {
  const gaps = corners.map((corner) => distance(corner, nearestInConvex(shape, corner)));
  const widest = Math.max(...gaps);
  return widest > SLACK ? corners[gaps.indexOf(widest)] : undefined;
}

export default defineCodeExercise<Inputs, [number, number][]>({
  id: 'slice-the-envelope',
  title: 'Slice the envelope',
  description:
    'A function to edit, a ship, and a plot of forward force against torque. It shows your points and their hull ' +
    'over the true slice with no sideways force.',
  code,
  starter,
  name: 'slice',
  cases: () =>
    [
      ...[4, 4, 5, 5, 6, 6].map((count, seed) => scattered(2 * seed + 3, count)),
      ...(['yellow', 'green', 'teal'] as const).map((id) => SHIPS[id].thrusters),
      STRAIGHT,
      [
        { x: -1, y: 0.5, fx: 2, fy: 0 },
        { x: -0.8, y: -0.9, fx: 1, fy: 2 },
      ],
      STRAIGHT.map((thruster) => ({ ...thruster, fx: NEARLY_ZERO })),
    ].map((thrusters) => [thrusters]),
  result: {
    expected: `a list of up to ${formatNumber(MOST_POINTS)} points, each [forward, torque]`,
    schema: listOf(v.strictTuple([NUMBER, NUMBER]), MOST_POINTS),
  },
  judge([thrusters], result) {
    if (result.length === 0) return 'You returned no points, but “all off” always lies on the cut.';
    const [yours, right] = [convexHull(pointsOf(result)), sliceOf(envelope(thrusters), 0)];
    const extra = farthestOutside(yours, right);
    if (extra) return `Your point ${nameOf(extra)} lies outside the slice.`;
    const missed = farthestOutside(right, yours);
    return missed ? `The slice has a corner at ${nameOf(missed)}, which your points do not reach.` : null;
  },
  View({ inputs: [thrusters], result = [] }) {
    const solid = envelope(thrusters);
    const [right, yours] = [sliceOf(solid, 0), pointsOf(result)];
    const [[back, ahead], [, turn]] = [PARTS[1].range, PARTS[2].range];
    const widest = Math.max(...shadowOf(solid, 0).flatMap(({ x, y }) => [x / back, x / ahead, Math.abs(y) / turn]));
    return (
      <>
        <div class="panels abreast">
          <ShipStage ship={design('yellow', thrusters, 0)} extent={[2.4, 3]} />
          <PlaneStage axis={0} aspect={0.8} zoom={0.85 / widest}>
            {({ place }) => (
              <Drawing>
                <Region points={right.map(place)} color="teal" />
                <Specks points={right.map(place)} color="teal" size={9} />
                <Region points={convexHull(yours).map(place)} color="violet" outline />
                <Specks points={yours.map(place)} color="violet" size={4} />
              </Drawing>
            )}
          </PlaneStage>
        </div>
        <p class="hint">
          <Term color="violet" glyph="dashes">
            Your points and their hull
          </Term>
          , over{' '}
          <Term color="teal" glyph="frame">
            the slice
          </Term>
          . Forward is up, and a positive torque is to the left.
        </p>
      </>
    );
  },
});
