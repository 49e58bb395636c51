import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Timeline } from '../../kit/controls/Timeline.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber, round } from '../../kit/format.ts';
import { useJob } from '../../kit/jobs/use-job.ts';
import { Handle } from '../../kit/stage/Handle.tsx';
import { integerFrom, numberFrom } from '../../kit/state/fields.ts';
import { flip } from '../art/ShipArt.tsx';
import { ShipChoice } from '../art/ShipChoice.tsx';
import { Space, Trail } from '../art/Space.tsx';
import { SCRIPT_STEP } from '../flying/lane.ts';
import { GIVE_UP_SECONDS, ORDERS, runErrand, type Errand } from '../world/errand.ts';
import { SHIPS } from '../world/ships.ts';
import { SHIP_ID } from '../world/thruster-state.ts';

const FIELD = { width: 26, height: 15 };
const END = GIVE_UP_SECONDS / SCRIPT_STEP;
const LABELS = { goto: 'Fly to it', brake: 'Brake', face: 'Face it' };

const FIRST: Errand = { ship: 'red', order: 'goto', point: { x: 10, y: 2 } };
const job = {
  spawn: () => new Worker(new URL('./errand.worker.ts', import.meta.url), { type: 'module' }),
  work: runErrand,
  isQuick: ({ point }: Errand) => point === FIRST.point,
};

export default defineFigure<Errand & { step: number }>({
  id: 'autopilot',
  version: 1,
  title: 'One autopilot for every ship',
  description:
    'A drifting ship in empty space, and a target to drag. The autopilot flies to it and stops, or brakes, or faces ' +
    'it. The blue ship slides there. The red one, with no reverse thrust, turns its back on the target to brake.',
  schema: v.object({
    ship: SHIP_ID,
    order: v.picklist(ORDERS),
    point: v.object({ x: numberFrom(-13, 13), y: numberFrom(-7.5, 7.5) }),
    step: integerFrom(0, END),
  }),
  initial: { ...FIRST, step: END },
  View({ state, set }) {
    const { ship, order, point } = state;
    const { answer, busy } = useJob(
      job,
      useMemo(() => ({ ship, order, point }), [ship, order, point]),
    );
    const { states, done } = answer!.result;
    const steps = states.length - 1;
    const step = Math.min(state.step, steps);
    const flown = useMemo(() => states.slice(0, step + 1), [states, step]);
    const change = (errand: Partial<Errand>): void => set({ ...errand, step: END });
    return (
      <>
        <Space field={FIELD} label="The autopilot’s path">
          <Trail ship={SHIPS[answer!.request.ship]} states={flown} ghostEvery={14} />
          <Handle
            name="Target"
            at={flip(point)}
            color="violet"
            onMove={({ x, y }) => change({ point: { x: round(x) + 0, y: 0 - round(y) } })}
          />
        </Space>
        <p class="hint" role="status" aria-busy={busy}>
          {done ? 'Done in' : 'Still trying after'} {formatNumber(steps * SCRIPT_STEP, 1)} s
        </p>
        <Timeline
          label="Replay"
          color="teal"
          step={step}
          steps={steps}
          stepsPerSecond={1 / SCRIPT_STEP}
          onChange={(to) => set({ step: to })}
        />
        <Choice
          label="Order"
          value={order}
          options={ORDERS.map((value) => ({ value, label: LABELS[value] }))}
          onChange={(next) => change({ order: next })}
        />
        <ShipChoice value={ship} onChange={(next) => change({ ship: next })} />
      </>
    );
  },
});
