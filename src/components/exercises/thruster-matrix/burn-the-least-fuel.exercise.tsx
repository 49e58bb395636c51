import * as v from 'valibot';
import { dot } from '../../../lib/geometry/index.ts';
import { createAllocator, wrenchOf, type Wrench } from '../../../lib/thrusters/index.ts';
import { powerOf } from '../../../lib/thrusters/internal.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import { CenterOfMass, WrenchMarks } from '../../thrusters/art/marks.tsx';
import { PARTS } from '../../thrusters/art/PlaneStage.tsx';
import { ShipStage } from '../../thrusters/art/ShipStage.tsx';
import { ThrottleSliders } from '../../thrusters/art/ThrottleSliders.tsx';
import { design, pair } from '../../thrusters/world/ships.ts';
import { listOf } from '../../thrusters/world/thruster-state.ts';
import { defineHandsExercise } from '../define-hands-exercise.tsx';
import { MatrixTable } from '../../thrusters/art/MatrixTable.tsx';

// The columns are round numbers, so that the best throttles are whole tenths and a slider can hit them.
const THRUSTERS = [
  ...pair(1, -1, 0, 2),
  ...pair(1.5, 0.5, 0, -1),
  { x: 0, y: 1.5, fx: -2, fy: 0 },
  { x: 2, y: -0.5, fx: -1, fy: 0 },
];
const SHIP = design('yellow', THRUSTERS, 0);
const WANTED: Wrench = [-2, 0, 0];
const SLACK = 0.01;
const NAMES = ['sideways force', 'forward force', 'torque'];

const fuelOf = (throttles: readonly number[]): number => dot(throttles, THRUSTERS.map(powerOf));

export default defineHandsExercise({
  id: 'burn-the-least-fuel',
  version: 1,
  title: 'The same push for less fuel',
  description:
    'A ship with six thrusters, its thruster matrix, and a slider for each throttle. Readouts give the two forces ' +
    'and the torque, and the fuel that it burns.',
  schema: v.object({ throttles: listOf(numberFrom(0, 1), THRUSTERS.length) }),
  initial: { throttles: [0.7, 0.1, 0.6, 1, 0.7, 0.6] },
  worked: { throttles: [0.2, 0, 0, 0.4, 0.5, 1] },
  cases: () => [createAllocator(THRUSTERS).allocate(WANTED).fuel],
  judge({ throttles }, leastFuel) {
    const wrench = wrenchOf(THRUSTERS, throttles);
    const misses = NAMES.flatMap((name, part) =>
      Math.abs(wrench[part] - WANTED[part]) > SLACK
        ? [`The ${name} is ${formatNumber(wrench[part], 2)}, not ${formatNumber(WANTED[part])}.`]
        : [],
    );
    if (misses.length > 0) return misses.join(' ');
    const fuel = fuelOf(throttles);
    if (fuel <= leastFuel + SLACK) return null;
    return `The wrench is right, but it burns ${formatNumber(fuel, 1)} of fuel, and ${formatNumber(leastFuel, 1)} is enough.`;
  },
  View({ state: { throttles }, set, given: leastFuel }) {
    const wrench = wrenchOf(THRUSTERS, throttles);
    return (
      <>
        <div class="panels">
          <ShipStage ship={SHIP} throttles={throttles} extent={[3.2, 2.3]} numbered>
            <Drawing>
              <WrenchMarks wrench={wrench} perNewton={0.9} />
            </Drawing>
            <CenterOfMass />
          </ShipStage>
          <MatrixTable thrusters={THRUSTERS} />
        </div>
        <p class="hint">
          Aim for the wrench ({WANTED.map((part) => formatNumber(part)).join(', ')}), and {formatNumber(leastFuel, 1)}{' '}
          of fuel.
        </p>
        <Readouts>
          {PARTS.map(({ name, color }, part) => (
            <Readout label={name} color={color}>
              {formatNumber(wrench[part], 2)}
            </Readout>
          ))}
          <Readout label="fuel" color="orange">
            {formatNumber(fuelOf(throttles), 1)}
          </Readout>
        </Readouts>
        <ThrottleSliders throttles={throttles} decimals={1} onChange={(next) => set({ throttles: next })} />
      </>
    );
  },
});
