import * as v from 'valibot';
import type { Rgb } from '../../lib/raster/index.ts';
import { bakeTriangle, pixelAt, roundEach } from '../../lib/raster/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { integerFrom } from '../kit/state/fields.ts';
import { Corners } from './art/Corners.tsx';
import { Outline, Screen } from './art/Screen.tsx';
import { PANEL_WEIGHTS } from './world/panel-weights.ts';
import { PANEL, PANEL_CORNERS, tableGradient } from './world/triangle.ts';

const WAYS = [
  { title: 'Rounded one by one', weights: bakeTriangle(PANEL, PANEL_CORNERS, roundEach) },
  { title: 'Rounded together', weights: PANEL_WEIGHTS },
];

export default defineFigure({
  id: 'overflow',
  version: 1,
  title: 'White that turns black',
  description:
    'Two triangles whose corners are all white. With weights rounded one by one, the first is peppered with black ' +
    'pixels. With weights rounded together, the second is clean. Darken the corners, and the specks go.',
  schema: v.object({ level: integerFrom(240, 255) }),
  initial: { level: 255 },
  View({ state: { level }, set }) {
    const grey: Rgb = [level, level, level];
    const images = WAYS.map(({ weights }) => tableGradient(weights, [grey, grey, grey]));
    const overflowed = images.map((image) => {
      const all = Array.from({ length: PANEL.width * PANEL.height }, (_, at) => pixelAt(image, at, 0));
      const inside = all.filter((pixel) => pixel[3]);
      return inside.filter(([red]) => red < 128).length / inside.length;
    });
    return (
      <>
        <div class="panels abreast">
          {WAYS.map(({ title }, k) => (
            <div>
              <Screen pixels={images[k]} title={title} label={title}>
                <Outline loops={[PANEL_CORNERS]} stroke="var(--faint)" />
                <Corners corners={PANEL_CORNERS} />
              </Screen>
              <Readouts>
                <Readout label="Overflowed" color={overflowed[k] ? 'orange' : 'ink'}>
                  {formatNumber(100 * overflowed[k], 1)}%
                </Readout>
              </Readouts>
            </div>
          ))}
        </div>
        <Slider
          label="Level of all three corners"
          value={level}
          min={240}
          max={255}
          onChange={(next) => set({ level: next })}
        />
      </>
    );
  },
});
