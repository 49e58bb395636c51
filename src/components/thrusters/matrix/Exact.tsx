import * as v from 'valibot';
import { createAllocator } from '../../../lib/thrusters/index.ts';
import { defineFigure } from '../../kit/define-figure.tsx';
import { WrenchReadouts } from '../art/marks.tsx';
import { REQUEST, RequestPlane, wrenchFor } from '../art/RequestPlane.tsx';
import { ThrottledShip } from '../art/ThrottledShip.tsx';
import { TRAINER } from '../world/ships.ts';

const allocator = createAllocator(TRAINER.thrusters);

export default defineFigure({
  id: 'exact',
  version: 1,
  title: 'The exact answer',
  description:
    'The same request, solved as a linear programme. Inside the shaded region the ship gives exactly what is asked. ' +
    'Outside it gives the largest share that it can, in the same direction. Flames show the throttles.',
  schema: v.object(REQUEST),
  initial: { forward: 0, torque: 1.2 },
  View({ state, set }) {
    const { achieved, throttles } = allocator.allocate(wrenchFor(state));
    return (
      <>
        <div class="panels">
          <RequestPlane request={state} achieved={achieved} onChange={set} />
          <ThrottledShip throttles={throttles} />
        </div>
        <WrenchReadouts wrench={achieved} />
      </>
    );
  },
});
