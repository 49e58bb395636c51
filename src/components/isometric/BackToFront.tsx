import * as v from 'valibot';
import { boxOf, coordinateSum, originOrder } from '../../lib/isometric/internal.ts';
import { Timeline } from '../kit/controls/Timeline.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Block, Ground } from './art/blocks.tsx';
import { Letter } from './art/Letter.tsx';
import { viewAround, within } from './art/screen.ts';
import { floorOf } from './world/places.ts';

/** How many cubes are stacked on each tile. */
const KEEP = ['3222223', '2000001', '2002001', '2000000', '3110112'];
const FLOOR = floorOf(7, 5);
const STACKED = KEEP.flatMap((row, y) =>
  [...row].flatMap((count, x) =>
    Array.from({ length: Number(count) }, (_, z) => boxOf([x, y, z, x + 1, y + 1, z + 1])),
  ),
);
const CUBES = originOrder(STACKED.map(({ min }) => min)).map((index) => STACKED[index]);
const VIEW = viewAround([FLOOR, ...CUBES]);

export default defineFigure({
  id: 'back-to-front',
  version: 1,
  title: 'Painting from back to front',
  description:
    'A small keep made of equal cubes is painted one cube at a time, from the lowest coordinate sum to the highest. ' +
    'The cubes that share the current sum are lit, and form a slanted sheet that sweeps toward you.',
  schema: v.object({ step: integerFrom(0, CUBES.length) }),
  initial: { step: 22 },
  View({ state: { step }, set }) {
    const painted = CUBES.slice(0, step);
    const sum = step > 0 && step < CUBES.length ? coordinateSum(CUBES[step - 1].min) : null;
    const sheet = painted.filter(({ min }) => coordinateSum(min) === sum);
    return (
      <>
        <Stage view={VIEW} label="The keep">
          <Drawing>
            <Ground box={FLOOR} />
            {painted.map((cube) => (
              <Block box={cube} tone={sheet.includes(cube) ? 'gold' : 'stone'} />
            ))}
          </Drawing>
          {sheet.map((cube) => (
            <Letter at={within(cube, 0.5, 0.5, 1)}>{sum}</Letter>
          ))}
        </Stage>
        <Timeline
          label="Cubes painted"
          color="gold"
          step={step}
          steps={CUBES.length}
          stepsPerSecond={5}
          onChange={(to) => set({ step: to })}
        />
      </>
    );
  },
});
