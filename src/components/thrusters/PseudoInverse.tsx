import * as v from 'valibot';
import { clamp } from '../../lib/geometry/index.ts';
import { wrenchOf } from '../../lib/thrusters/index.ts';
import { pseudoInverseThrottles } from '../../lib/thrusters/internal.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { WrenchReadouts } from './art/marks.tsx';
import { REQUEST, RequestPlane, wrenchFor } from './art/RequestPlane.tsx';
import { ThrottleBars } from './art/ThrottleBars.tsx';
import { TRAINER } from './world/ships.ts';

export default defineFigure({
  id: 'pseudo-inverse',
  version: 1,
  title: 'The pseudo-inverse asks for negative throttle',
  description:
    'Drag a request for forward force and torque. Bars show the throttles that the pseudo-inverse gives, some of ' +
    'them below zero. A second dot shows what the ship really does once those are cut off at zero.',
  schema: v.object(REQUEST),
  initial: { forward: 0, torque: 1.2 },
  View({ state, set }) {
    const throttles = pseudoInverseThrottles(TRAINER.thrusters, wrenchFor(state));
    const achieved = wrenchOf(
      TRAINER.thrusters,
      throttles.map((throttle) => clamp(throttle, 0, 1)),
    );
    return (
      <>
        <div class="panels">
          <RequestPlane request={state} achieved={achieved} onChange={set} />
          <ThrottleBars throttles={throttles} />
        </div>
        <WrenchReadouts wrench={achieved} />
      </>
    );
  },
});
