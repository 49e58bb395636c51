import * as v from 'valibot';
import { Choice } from '../kit/controls/Choice.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { BallArt, Line, Slab } from './art/shapes.tsx';
import { FLOOR, skim, UP } from './world/dribble.ts';

const RADIUS = 4.5;
const RULES = [
  { value: 'always', label: 'Whenever it overlaps' },
  { value: 'inward', label: 'Only if moving in' },
] as const;

export default defineFigure<{ rule: 'always' | 'inward' }>({
  id: 'leaving',
  version: 1,
  title: 'A ball that is already leaving',
  description:
    'Fifteen frames of a ball that lands deep in the floor. If it is bounced whenever it overlaps, the second bounce ' +
    'sends it back in, and it sticks. If it is bounced only while moving inward, it gets away.',
  schema: v.object({ rule: v.picklist(['always', 'inward']) }),
  initial: { rule: 'always' },
  View({ state: { rule }, set }) {
    const places = skim(RADIUS, rule === 'inward');
    return (
      <>
        <Stage view={{ y: 4, width: 100, height: 44 }} label="The ball, frame by frame">
          <Drawing>
            <Slab at={FLOOR.a} normal={UP} />
            {places.map((center) => (
              <BallArt center={center} radius={RADIUS} color={center.y + RADIUS > FLOOR.a.y ? 'red' : 'blue'} faint />
            ))}
            <BallArt center={places[14]} radius={RADIUS} />
            <Line points={places} color="violet" />
          </Drawing>
        </Stage>
        <Choice label="Bounce it" value={rule} options={RULES} onChange={(next) => set({ rule: next })} />
      </>
    );
  },
});
