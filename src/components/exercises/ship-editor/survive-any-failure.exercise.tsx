import * as v from 'valibot';
import { rotate } from '../../../lib/geometry/index.ts';
import { shipBody, type Ship, type Thruster } from '../../../lib/thrusters/index.ts';
import { handlingOf } from '../../../lib/thrusters/internal.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Dot } from '../../kit/plot/live-marks.tsx';
import { LivePlot } from '../../kit/plot/LivePlot.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import { Region } from '../../thrusters/art/marks.tsx';
import { ShipStage } from '../../thrusters/art/ShipStage.tsx';
import { ThrusterHandles } from '../../thrusters/art/ThrusterHandles.tsx';
import { design, mirrored } from '../../thrusters/world/ships.ts';
import { listOf, PLACE_AND_FORCE } from '../../thrusters/world/thruster-state.ts';
import { defineHandsExercise } from '../define-hands-exercise.tsx';

/** One thruster of a mirrored pair. `aim` is the way that it pushes, in degrees to the right of forward. */
type Mount = { x: number; y: number; aim: number };

const FORCE = 3;
const WANTED = 3;
const KEYS = [
  { key: 'W', color: 'blue', part: 1, way: 1, turning: 0, forward: WANTED },
  { key: 'A', color: 'red', part: 2, way: 1, turning: WANTED, forward: 0 },
  { key: 'D', color: 'red', part: 2, way: 0, turning: -WANTED, forward: 0 },
] as const;
const AIM_NAMES: Partial<Record<number, string>> = {
  [-180]: 'back',
  [-90]: 'left',
  0: 'forward',
  90: 'right',
  180: 'back',
};

function thrusterOf({ x, y, aim }: Mount): Thruster {
  const force = rotate({ x: 0, y: FORCE }, (-aim * Math.PI) / 180);
  return { x, y, fx: force.x, fy: force.y };
}

/** The three that the reader moves come first, and then their twins. */
function shipOf(mounts: readonly Mount[], broken?: number): Ship {
  const own = mounts.map(thrusterOf);
  const thrusters = [...own, ...own.map(mirrored)];
  return design(
    'green',
    thrusters.map((thruster, index) => ({ ...thruster, broken: index === broken })),
  );
}

/** What W, A and D give, rounded down so that a key which falls short never reads as enough. */
function scoresOf(ship: Ship): number[] {
  const { keys } = handlingOf(shipBody(ship));
  return KEYS.map(({ part, way }) => Math.floor(10 * keys[part][way] + 1e-6) / 10);
}

export default defineHandsExercise<{ mounts: Mount[] }, number>({
  id: 'survive-any-failure',
  version: 1,
  title: 'A ship that survives any one failure',
  description:
    'A ship with three mirrored pairs of thrusters to move and aim. Each case breaks one thruster, and a plot shows ' +
    'the forward and turning accelerations that are left, with a dot for each of the three that it needs.',
  schema: v.object({
    mounts: listOf(v.object({ x: PLACE_AND_FORCE.x, y: PLACE_AND_FORCE.y, aim: numberFrom(-180, 180) }), 3),
  }),
  initial: {
    mounts: [
      { x: 0.5, y: -1, aim: 0 },
      { x: 1.2, y: 0, aim: 180 },
      { x: 0.5, y: 1.1, aim: -90 },
    ],
  },
  worked: {
    mounts: [
      { x: 0.8, y: -0.9, aim: 0 },
      { x: 1.2, y: -0.2, aim: 0 },
      { x: 0.3, y: 1.1, aim: 180 },
    ],
  },
  // The ship is symmetric, so breaking a twin gives the mirror image of one of these.
  cases: () => [0, 1, 2],
  judge({ mounts }, broken) {
    const weak = scoresOf(shipOf(mounts, broken)).flatMap((score, at) =>
      score < WANTED ? [`${KEYS[at].key} gives ${formatNumber(score, 1)}`] : [],
    );
    if (weak.length === 0) return null;
    return `With thruster ${broken + 1} broken, ${weak.join(', ')}. Each key must give ${WANTED}.`;
  },
  View({ state: { mounts }, set, given: broken }) {
    const ship = shipOf(mounts, broken);
    const [whole, damaged] = [shipOf(mounts), ship].map((each) => handlingOf(shipBody(each)).slices[0]);
    const change = (index: number, part: Partial<Mount>): void =>
      set({ mounts: mounts.with(index, { ...mounts[index], ...part }) });
    return (
      <>
        <div class="panels">
          <ShipStage ship={ship} extent={[2.8, 2.4]}>
            {mounts.map((mount, index) => (
              <>
                <Label at={{ x: mount.x, y: -mount.y }} dx={20} dy={-14} anchor="middle">
                  {index + 1}
                </Label>
                <ThrusterHandles
                  thruster={thrusterOf(mount)}
                  name={`Thruster ${index + 1}`}
                  aimable={false}
                  onChange={({ x, y }) => change(index, { x, y })}
                />
              </>
            ))}
          </ShipStage>
          <LivePlot
            label="Forward against turning acceleration"
            height={250}
            x={{ label: 'Turning (rad/s²)', domain: [16, -16], ticks: 4 }}
            y={{ label: 'Forward (m/s²)', domain: [-6, 12], ticks: 4 }}
          >
            {(scale) => (
              <>
                <Drawing>
                  <Region points={whole.map(({ x, y }) => scale(y, x))} color="muted" outline />
                  <Region points={damaged.map(({ x, y }) => scale(y, x))} color="teal" />
                </Drawing>
                {KEYS.map(({ key, color, turning, forward }) => (
                  <>
                    <Dot at={scale(turning, forward)} color={color} />
                    <Label at={scale(turning, forward)} dy={forward > 0 ? -14 : 15} color={color}>
                      {key}
                    </Label>
                  </>
                ))}
              </>
            )}
          </LivePlot>
        </div>
        <Readouts>
          {scoresOf(ship).map((score, at) => (
            <Readout label={`${KEYS[at].key} alone`} color={KEYS[at].color}>
              {formatNumber(score, 1)}
            </Readout>
          ))}
        </Readouts>
        <div class="sliders">
          {mounts.map(({ aim }, index) => (
            <Slider
              label={`${index + 1} pushes`}
              color="orange"
              value={aim}
              min={-180}
              max={180}
              step={15}
              text={AIM_NAMES[aim] ?? `${formatNumber(Math.abs(aim))}° ${aim < 0 ? 'left' : 'right'}`}
              onChange={(next) => change(index, { aim: next })}
            />
          ))}
        </div>
      </>
    );
  },
});
