import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { addNoise } from '../../lib/raster/index.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { once } from '../kit/lazy.ts';
import { Handle } from '../kit/stage/Handle.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Outline, Screen } from './art/Screen.tsx';
import { drawTerrain, MORNING } from './world/draw-terrain.ts';
import { ISLAND } from './world/island.ts';
import { MAP } from './world/mesh.ts';
import { copyOf } from './world/triangle.ts';

const smooth = once(() => drawTerrain(ISLAND, MORNING, 'Light').image);

export default defineFigure({
  id: 'noisy-terrain',
  version: 1,
  title: 'Terrain without noise, and with it',
  description:
    'An island of smooth gradients, with noise added to the right of a line that you can move. Sliders set how ' +
    'much noise there is, the size of its specks, and its seed.',
  schema: v.object({
    split: integerFrom(0, MAP.width),
    amount: integerFrom(0, 64),
    grain: integerFrom(1, 4),
    seed: integerFrom(1, 20),
  }),
  initial: { split: 156, amount: 28, grain: 1, seed: 1 },
  View({ state: { split, amount, grain, seed }, set }) {
    const noisy = useMemo(() => {
      const image = copyOf(smooth());
      addNoise(image, { seed, amount, grain });
      return image;
    }, [amount, grain, seed]);
    const image = copyOf(noisy);
    for (let row = 0; row < image.data.length; row += 4 * MAP.width)
      image.data.set(smooth().data.subarray(row, row + 4 * split), row);
    return (
      <>
        <Screen pixels={image} label="The island">
          <Outline
            loops={[
              [
                { x: split, y: 0 },
                { x: split, y: MAP.height },
              ],
            ]}
            stroke="#fff"
            bold
          />
          {split > 70 && (
            <Label at={{ x: split, y: 12 }} dx={-10} anchor="end">
              Smooth
            </Label>
          )}
          {split < MAP.width - 70 && (
            <Label at={{ x: split, y: 12 }} dx={10} anchor="start">
              Noisy
            </Label>
          )}
          <Handle
            name="Dividing line"
            at={{ x: split, y: 186 }}
            color="violet"
            onMove={({ x }) => set({ split: Math.round(x) })}
          />
        </Screen>
        <div class="sliders">
          <Slider
            label="Amount"
            value={amount}
            min={0}
            max={64}
            text={`0 to ${amount}`}
            onChange={(next) => set({ amount: next })}
          />
          <Slider
            label="Grain"
            value={grain}
            min={1}
            max={4}
            text={`${grain} px`}
            onChange={(next) => set({ grain: next })}
          />
          <Slider label="Seed" value={seed} min={1} max={20} onChange={(next) => set({ seed: next })} />
        </div>
      </>
    );
  },
});
