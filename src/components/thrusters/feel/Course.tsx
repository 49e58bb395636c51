import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { Choice, optionsOf } from '../../kit/controls/Choice.tsx';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { useJob } from '../../kit/jobs/use-job.ts';
import { paint } from '../../kit/palette.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { flip } from '../art/ShipArt.tsx';
import { nextShip, ShipChoice } from '../art/ShipChoice.tsx';
import { Cockpit } from '../flying/Cockpit.tsx';
import { GATE_RADIUS, type Track } from '../flying/lane.ts';
import { COURSE_FIELD, courseLane, flyLap, GATES, type Entry } from '../world/course.ts';
import { DRAG_NAMES } from '../world/drags.ts';
import { SHIP_ID } from '../world/thruster-state.ts';

const FIRST: Entry = { ship: 'blue', drag: 'linear' };
const job = {
  spawn: () => new Worker(new URL('./course.worker.ts', import.meta.url), { type: 'module' }),
  work: flyLap,
  isQuick: ({ ship, drag }: Entry) => ship === FIRST.ship && drag === FIRST.drag,
};

/** A running time is left out, or a screen reader would never stop reading it. */
function resultOf({ gatesPassed, time }: Track): string {
  return gatesPassed === GATES.length ? `${formatNumber(time, 1)} s` : `${gatesPassed} of ${GATES.length} rings`;
}

export default defineFigure<Entry>({
  id: 'course',
  version: 1,
  title: 'A course of five rings',
  description:
    'Fly through five numbered rings in order, with W, S, A, D, Q and E or the buttons. The clock starts with your ' +
    'first key. The trail shows the autopilot’s lap for the same ship and drag, and its time is the one to beat.',
  wide: true,
  autoplay: true,
  schema: v.object({ ship: SHIP_ID, drag: v.picklist(DRAG_NAMES) }),
  initial: FIRST,
  View({ state, set }) {
    const { answer, busy } = useJob(job, state);
    const { request: entry, result: lap } = answer!;
    const lane = useMemo(() => courseLane(entry), [entry]);
    const rings = ({ gatesPassed }: Track, live: boolean) =>
      GATES.map((gate, index) => {
        const color = !live || index === gatesPassed ? 'violet' : index < gatesPassed ? 'teal' : 'muted';
        return (
          <>
            <Drawing>
              <circle class="curve" cx={gate.x} cy={-gate.y} r={GATE_RADIUS} stroke={paint(color)} />
            </Drawing>
            <Label at={flip(gate)} color={color} anchor="middle" class="large bare">
              {index + 1}
            </Label>
          </>
        );
      });
    return (
      <Cockpit
        lanes={[lane]}
        field={COURSE_FIELD}
        demos={[lap]}
        ghostEvery={Math.max(60, Math.ceil(lap.states.length / 14))}
        restartOn={entry}
        waiting={busy}
        onNextShip={() => set({ ship: nextShip(state.ship) })}
        scenery={rings}
        below={([track], live) => (
          <Readouts>
            <Readout
              label={lap.gatesPassed < GATES.length ? `Autopilot gave up at ${formatNumber(lap.time)} s` : 'Autopilot'}
            >
              {resultOf(lap)}
            </Readout>
            <Readout label="You" color="violet">
              {live ? resultOf(track) : 'press W'}
            </Readout>
          </Readouts>
        )}
      >
        <Choice label="Drag" value={state.drag} options={optionsOf(DRAG_NAMES)} onChange={(drag) => set({ drag })} />
        <ShipChoice value={state.ship} onChange={(ship) => set({ ship })} />
      </Cockpit>
    );
  },
});
