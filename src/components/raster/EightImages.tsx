import * as v from 'valibot';
import { drawSquare, createImage } from '../../lib/raster/internal.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Screen } from './art/Screen.tsx';
import { fourWays, isSame, SAMPLERS, type Sampler } from './world/eight-images.ts';

const SIDES = [16, 32, 64] as const;
const WAYS = ['Copied', 'Filled', 'Triangles', 'Stretched'];
/** Each image is shown 64 wide, in a cell with room for its name. */
const CELL = { width: 80, height: 84 };
const cellOf = (way: number) => ({ x: CELL.width * ((way % 2) + 0.5), y: CELL.height * (way >> 1) });

type State = { sampler: Sampler; side: (typeof SIDES)[number] };

export default defineFigure<State>({
  id: 'eight-images',
  version: 1,
  title: 'The eight test images',
  description:
    'A card with four coloured edges, drawn four ways, upright and turned. Scaling u by width − 1, the triangles ' +
    'lose the yellow and blue edges. Scaling by width they are right, and it is the stretched ones that go wrong.',
  schema: v.object({ sampler: v.picklist(['short', 'right']), side: v.picklist(SIDES) }),
  initial: { sampler: 'short', side: 16 },
  View: ({ state, set }) => (
    <>
      <div class="panels">
        {['Upright', 'Turned a quarter'].map((title, turns) => {
          const images = fourWays(state.side, turns === 1, state.sampler);
          const sheet = createImage(2 * CELL.width, 2 * CELL.height);
          images.forEach((image, way) =>
            drawSquare(sheet, image, { center: { x: cellOf(way).x, y: cellOf(way).y + 32 }, side: 64, angle: 0 }),
          );
          return (
            <Screen pixels={sheet} title={title} label={title}>
              {images.map((image, way) => {
                const same = isSame(image, images[0]);
                return (
                  <Label at={{ x: cellOf(way).x, y: cellOf(way).y + 71 }} color={same ? 'ink' : 'orange'}>
                    {[1, 2, 5, 6][way] + 2 * turns}. {WAYS[way]}
                    {same ? '' : ': wrong'}
                  </Label>
                );
              })}
            </Screen>
          );
        })}
      </div>
      <Choice
        label="Triangles scale u by"
        value={state.sampler}
        options={SAMPLERS}
        onChange={(sampler) => set({ sampler })}
      />
      <Choice
        label="Texels across"
        value={state.side}
        options={SIDES.map((value) => ({ value, label: value }))}
        onChange={(side) => set({ side })}
      />
    </>
  ),
});
