import * as v from 'valibot';
import { quadWeights, createRamp, type Rgb } from '../../lib/raster/index.ts';
import { bakeQuad, mapFourChannels, throughPremultiplied } from '../../lib/raster/internal.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Pin } from '../kit/stage/Stage.tsx';
import { boxAt, Screen } from './art/Screen.tsx';
import { hueColor, tableGradient } from './world/triangle.ts';

const SIZE = { width: 96, height: 72 };
const COLORS: Rgb[] = [135, 280, 50, 200].map((hue) => hueColor(hue));
const PLACES = [
  { value: 'alpha', label: 'Kept in alpha' },
  { value: 'implied', label: 'Worked out' },
] as const;

export default defineFigure<{ fourth: 'alpha' | 'implied' }>({
  id: 'quad',
  version: 1,
  title: 'Four colours',
  description:
    'A rectangle with four coloured corners, as it should be and after its weights have been stored premultiplied. ' +
    'With the fourth weight kept in alpha, two sides break into blocks and black. With it worked out, they match.',
  schema: v.object({ fourth: v.picklist(['alpha', 'implied']) }),
  initial: { fourth: 'alpha' },
  View({ state: { fourth }, set }) {
    const ramps = COLORS.map(createRamp);
    const wanted = mapFourChannels(bakeQuad(SIZE), ramps);
    const got =
      fourth === 'alpha'
        ? mapFourChannels(throughPremultiplied(bakeQuad(SIZE)), ramps)
        : tableGradient(throughPremultiplied(quadWeights(SIZE)), COLORS);
    const worst = got.data.reduce((most, level, at) => Math.max(most, Math.abs(level - wanted.data[at])), 0);
    return (
      <>
        <div class="panels abreast">
          <Screen pixels={wanted} title="Wanted" label="The quad as it should be">
            {boxAt({ x: 6, y: 6 }, SIZE.width - 12, SIZE.height - 12).map((corner, k) => (
              <Pin at={corner}>
                <circle r={6} fill={`rgb(${COLORS[k].join()})`} stroke="#fff" stroke-width={2} />
              </Pin>
            ))}
          </Screen>
          <Screen pixels={got} title="After storing" label="The quad from stored weights" />
        </div>
        <Readouts>
          <Readout label="Worst difference" color={worst ? 'orange' : 'ink'}>
            {worst} levels
          </Readout>
        </Readouts>
        <Choice
          label="The fourth weight is"
          value={fourth}
          options={PLACES}
          onChange={(next) => set({ fourth: next })}
        />
      </>
    );
  },
});
