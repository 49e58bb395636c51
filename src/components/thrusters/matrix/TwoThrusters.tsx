import * as v from 'valibot';
import { defineFigure } from '../../kit/define-figure.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import { Outcome } from '../art/Outcome.tsx';
import { ThrottleSliders } from '../art/ThrottleSliders.tsx';
import { design, TRAINER } from '../world/ships.ts';
import { listOf } from '../world/thruster-state.ts';

const SHIP = design('yellow', TRAINER.thrusters.slice(0, 2), 0);

export default defineFigure({
  id: 'two-thrusters',
  version: 1,
  title: 'Two torques that cancel',
  description:
    'A ship with an engine on each side, and a throttle for each. With equal throttles the torques cancel and it ' +
    'flies straight. With unequal ones it curves toward the weaker side.',
  schema: v.object({ throttles: listOf(numberFrom(0, 1), 2) }),
  initial: { throttles: [0.7, 0.9] },
  View: ({ state: { throttles }, set }) => (
    <>
      <Outcome ship={SHIP} throttles={throttles} steps={33} from={{ x: 0, y: -3.6 }} aim={{ x: 0, y: 6 }} />
      <ThrottleSliders throttles={throttles} onChange={(next) => set({ throttles: next })} />
    </>
  ),
});
