import * as v from 'valibot';
import { clamp, lerp } from '../../../lib/geometry/index.ts';
import { wrenchOf, type Wrench } from '../../../lib/thrusters/index.ts';
import { dropAxis, pseudoInverseThrottles } from '../../../lib/thrusters/internal.ts';
import { defineFigure } from '../../kit/define-figure.tsx';
import { WrenchReadouts } from '../art/marks.tsx';
import { possible, REQUEST, RequestPlane, wrenchFor } from '../art/RequestPlane.tsx';
import { ThrottledShip } from '../art/ThrottledShip.tsx';
import { TRAINER } from '../world/ships.ts';

const cutOff = (throttles: number[]): Wrench =>
  wrenchOf(
    TRAINER.thrusters,
    throttles.map((throttle) => clamp(throttle, 0, 1)),
  );

const STEPS_A_SIDE = 16;
/** What becomes of the requests round the edge of the possible. */
const reached = possible.flatMap((corner, index) =>
  Array.from({ length: STEPS_A_SIDE }, (_, step) => {
    const { x, y } = lerp(corner, possible[(index + 1) % possible.length], step / STEPS_A_SIDE);
    return dropAxis(cutOff(pseudoInverseThrottles(TRAINER.thrusters, [0, x, y])), 0);
  }),
);

export default defineFigure({
  id: 'pseudo-inverse',
  version: 1,
  title: 'The pseudo-inverse asks for negative throttle',
  description:
    'Drag a request for forward force and torque. The ship shows the throttles that the pseudo-inverse gives, some ' +
    'of them below zero. A second dot shows what it really does once those are cut off, and a dashed outline shows ' +
    'how much of the shaded region is then left.',
  schema: v.object(REQUEST),
  initial: { forward: 0, torque: 1.2 },
  View({ state, set }) {
    const throttles = pseudoInverseThrottles(TRAINER.thrusters, wrenchFor(state));
    const achieved = cutOff(throttles);
    return (
      <>
        <div class="panels">
          <RequestPlane request={state} achieved={achieved} reached={reached} onChange={set} />
          <ThrottledShip throttles={throttles} />
        </div>
        <WrenchReadouts wrench={achieved} />
      </>
    );
  },
});
