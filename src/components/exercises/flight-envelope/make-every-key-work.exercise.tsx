import * as v from 'valibot';
import { scaleTriple, AXES } from '../../../lib/geometry/index.ts';
import { createAllocator, envelope, shadowOf, sliceOf, type Thruster } from '../../../lib/thrusters/index.ts';
import { dropAxis, keyReach } from '../../../lib/thrusters/internal.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Term } from '../../kit/prose/Term.tsx';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { CenterOfMass, Region, Specks } from '../../thrusters/art/marks.tsx';
import { PARTS, PlaneStage } from '../../thrusters/art/PlaneStage.tsx';
import { ShipStage } from '../../thrusters/art/ShipStage.tsx';
import { ThrusterHandles } from '../../thrusters/art/ThrusterHandles.tsx';
import { design } from '../../thrusters/world/ships.ts';
import { THRUSTER } from '../../thrusters/world/thruster-state.ts';
import { defineHandsExercise } from '../define-hands-exercise.tsx';
import { MatrixTable } from '../../thrusters/art/MatrixTable.tsx';

const FIXED = [
  { x: 0.5, y: -1, fx: 0, fy: 2 },
  { x: -1, y: -0.5, fx: 2, fy: 0 },
  { x: -1, y: 0.5, fx: 0, fy: -1 },
];
const WANTED = 1;
const WANTED_WRENCHES = AXES.flatMap((axis) => [scaleTriple(axis, -WANTED), scaleTriple(axis, WANTED)]);

/** What each key gives alone. It is rounded down, so that a key which falls short never reads as enough. */
function keysWith(thruster: Thruster): { key: string; reach: number }[][] {
  return keyReach(createAllocator([...FIXED, thruster])).map((ways, part) =>
    ways.map((reach, way) => ({ key: PARTS[part].keys[way], reach: Math.floor(100 * reach + 1e-6) / 100 })),
  );
}

export default defineHandsExercise({
  id: 'make-every-key-work',
  version: 1,
  title: 'One more thruster, and all six keys',
  description:
    'A ship with three fixed thrusters and a fourth to move, aim and size, beside its thruster matrix. Two slices ' +
    'of its envelope, each inside its shadow, show what every key can give alone.',
  schema: v.object({ thruster: THRUSTER }),
  initial: { thruster: { x: 1, y: 0.7, fx: -2, fy: 0 } },
  worked: { thruster: { x: 1, y: -1, fx: -2, fy: -1 } },
  cases: () => [null],
  judge({ thruster }) {
    const weak = keysWith(thruster)
      .flat()
      .filter(({ reach }) => reach < WANTED);
    if (weak.length === 0) return null;
    const dead = weak.filter(({ reach }) => reach === 0).map(({ key }) => key);
    if (dead.length > 0) return `These keys give nothing without a side effect: ${dead.join(', ')}.`;
    const told = weak.map(({ key, reach }) => `${key} gives ${formatNumber(reach, 2)}`);
    return `Each key must give ${WANTED}, but ${told.join(', ')}.`;
  },
  View({ state: { thruster }, set }) {
    const thrusters = [...FIXED, thruster];
    const solid = envelope(thrusters);
    return (
      <>
        <div class="panels">
          <ShipStage ship={design('yellow', thrusters, 0)} extent={[3, 2.5]} numbered>
            <CenterOfMass />
            <ThrusterHandles thruster={thruster} name="Thruster 4" onChange={(next) => set({ thruster: next })} />
          </ShipStage>
          <div>
            <MatrixTable thrusters={thrusters} chosen={FIXED.length} />
            <div class="panels abreast apart">
              {([0, 2] as const).map((axis) => (
                <PlaneStage axis={axis} zoom={1.25} widen={axis === 2 ? 0.6 : 0.75}>
                  {({ place }) => (
                    <Drawing>
                      <Region points={shadowOf(solid, axis).map(place)} color="muted" outline />
                      <Region points={sliceOf(solid, axis).map(place)} color="teal" />
                      <Specks
                        points={WANTED_WRENCHES.filter((wrench) => wrench[axis] === 0).map((wrench) =>
                          place(dropAxis(wrench, axis)),
                        )}
                        color="violet"
                        size={6}
                      />
                    </Drawing>
                  )}
                </PlaneStage>
              ))}
            </div>
          </div>
        </div>
        <p class="hint">
          Each{' '}
          <Term color="teal" glyph="frame">
            slice
          </Term>{' '}
          must cover its{' '}
          <Term color="violet" glyph="dot">
            four dots
          </Term>
          . The dashes are the shadow.
        </p>
        <Readouts>
          {keysWith(thruster).map((ways, part) => (
            <Readout label={ways.map(({ key }) => key).join(' and ')} color={PARTS[part].color}>
              {ways.map(({ reach }) => formatNumber(reach, 2)).join(', ')}
            </Readout>
          ))}
        </Readouts>
      </>
    );
  },
});
