import * as v from 'valibot';
import { envelope } from '../../../lib/thrusters/index.ts';
import { axisCrossings, sliceOf } from '../../../lib/thrusters/internal.ts';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Dot } from '../../kit/plot/live-marks.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { Region } from '../art/marks.tsx';
import { PlaneStage } from '../art/PlaneStage.tsx';
import { ShipStage } from '../art/ShipStage.tsx';
import { ThrusterHandles } from '../art/ThrusterHandles.tsx';
import { design, TRAINER } from '../world/ships.ts';
import { THRUSTER } from '../world/thruster-state.ts';

/** Past this torque, a number would run into the words at the end of the axis. */
const WORD_REACH = 2;

export default defineFigure({
  id: 'two-zeros',
  version: 1,
  title: 'One key at a time',
  description:
    'The yellow ship with one engine to move and aim, beside its slice of no sideways force. Four dots mark where ' +
    'the slice crosses its axes: the most that W, S, A and D can each give with no side effect.',
  schema: v.object({ thruster: THRUSTER }),
  initial: { thruster: TRAINER.thrusters[1] },
  View({ state: { thruster }, set }) {
    const thrusters = TRAINER.thrusters.with(1, thruster);
    const slice = sliceOf(envelope(thrusters), 0);
    const [forward, torque] = [axisCrossings(slice, 'x'), axisCrossings(slice, 'y')];
    const marks = [
      { x: forward.high, y: 0, dx: -9, dy: -6 },
      { x: forward.low, y: 0, dx: -9, dy: 12 },
      { x: 0, y: torque.high, dx: torque.high > WORD_REACH ? 6 : -6, dy: torque.high > WORD_REACH ? -14 : 14 },
      { x: 0, y: torque.low, dx: torque.low < -WORD_REACH ? -6 : 6, dy: torque.low < -WORD_REACH ? -14 : 14 },
    ];
    return (
      <div class="panels">
        <ShipStage ship={design('yellow', thrusters, 0)} extent={[2.8, 2.6]}>
          <ThrusterHandles thruster={thruster} name="Right engine" onChange={(next) => set({ thruster: next })} />
        </ShipStage>
        <PlaneStage worded axis={0} aspect={1.08} zoom={0.9}>
          {({ place }) => (
            <>
              <Drawing>
                <Region points={slice.map(place)} color="teal" />
              </Drawing>
              {marks
                .filter(({ x, y }) => x < 8 && x > -4.6 && Math.abs(y) < 4.2)
                .map(({ dx, dy, ...point }) => (
                  <>
                    <Dot at={place(point)} color="violet" />
                    <Label at={place(point)} dx={dx} dy={dy} anchor={dx < 0 ? 'end' : 'start'} color="violet">
                      {formatNumber(Math.abs(point.x + point.y), 1)}
                    </Label>
                  </>
                ))}
            </>
          )}
        </PlaneStage>
      </div>
    );
  },
});
