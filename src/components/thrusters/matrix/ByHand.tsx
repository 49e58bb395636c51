import * as v from 'valibot';
import { defineFigure } from '../../kit/define-figure.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import { Outcome } from '../art/Outcome.tsx';
import { ThrottleSliders } from '../art/ThrottleSliders.tsx';
import { TRAINER } from '../world/ships.ts';
import { listOf } from '../world/thruster-state.ts';

export default defineFigure({
  id: 'by-hand',
  version: 1,
  title: 'Four throttles, by hand',
  description:
    'Set four throttles so that the ship slides left without turning or moving forward. Readouts give the two ' +
    'forces and the torque, and a second picture shows where the ship would go.',
  schema: v.object({ throttles: listOf(numberFrom(0, 1), 4) }),
  initial: { throttles: [0.15, 0.28, 0, 1] },
  View: ({ state: { throttles }, set }) => (
    <>
      <Outcome
        ship={TRAINER}
        throttles={throttles}
        steps={96}
        from={{ x: 4, y: -2.5 }}
        aim={{ x: -6.6, y: -2.5 }}
        perNewton={1.4}
      />
      <ThrottleSliders throttles={throttles} onChange={(next) => set({ throttles: next })} />
    </>
  ),
});
