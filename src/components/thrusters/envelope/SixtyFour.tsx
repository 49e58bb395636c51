import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { useJob } from '../../kit/jobs/use-job.ts';
import { ShipStage } from '../art/ShipStage.tsx';
import { CAMERA, FIRST_CAMERA, SolidView } from '../art/SolidView.tsx';
import { ThrusterHandles } from '../art/ThrusterHandles.tsx';
import { RING, ringSolid, type RingView } from '../world/ring-solid.ts';
import { THRUSTER } from '../world/thruster-state.ts';

const FIRST = { thruster: { x: 0.5, y: -0.9, fx: 0, fy: 3 }, ...FIRST_CAMERA };
const job = {
  spawn: () => new Worker(new URL('./ring.worker.ts', import.meta.url), { type: 'module' }),
  work: ringSolid,
  isQuick: (view: RingView) => view === FIRST,
};

export default defineFigure({
  id: 'sixty-four',
  version: 1,
  title: 'The exact envelope of 64 thrusters',
  description:
    'A ship with 63 small thrusters and one large one to move and aim, beside its envelope of about four thousand ' +
    'faces. The large thruster makes an orange belt of long faces round the solid, which follows the drag.',
  wide: true,
  schema: v.object({ thruster: THRUSTER, ...CAMERA }),
  initial: FIRST,
  View({ state, set }) {
    const thrusters = [...RING.thrusters, state.thruster];
    const { answer, busy } = useJob(job, state);
    const solid = answer?.result;
    const view = useMemo(() => solid && <SolidView picture={solid.picture} onTurn={set} aspect={1.15} />, [solid]);
    return (
      <>
        <div class="panels" aria-busy={busy}>
          <ShipStage
            ship={{ ...RING, thrusters }}
            throttles={thrusters.map((thruster) => Number(thruster === state.thruster))}
            extent={[3.1, 2.6]}
          >
            <ThrusterHandles
              thruster={state.thruster}
              name="Large thruster"
              snap={false}
              onChange={(thruster) => set({ thruster })}
            />
          </ShipStage>
          {view}
        </div>
        <Readouts>
          <Readout label="Vertices" color="teal">
            {formatNumber(solid?.vertices ?? 0)}
          </Readout>
          <Readout label="Faces" color="teal">
            {formatNumber(solid?.faces ?? 0)}
          </Readout>
        </Readouts>
      </>
    );
  },
});
