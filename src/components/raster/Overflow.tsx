import * as v from 'valibot';
import type { Rgb } from '../../lib/raster/index.ts';
import { bakeTriangle, roundEach } from '../../lib/raster/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { integerFrom } from '../kit/state/fields.ts';
import { Screen } from './art/Screen.tsx';
import { PANEL_WEIGHTS } from './world/panel-weights.ts';
import { PANEL, PANEL_CORNERS, tableGradient } from './world/triangle.ts';

const WAYS = [
  { title: 'Rounded one by one', weights: bakeTriangle(PANEL, PANEL_CORNERS, roundEach) },
  { title: 'Rounded together', weights: PANEL_WEIGHTS },
];

/** White would not show against the page. */
const SKY = '#6f9fd0';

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
    const overflowed = images.map(({ data }) => {
      let [inside, dark] = [0, 0];
      for (let at = 0; at < data.length; at += 4) {
        if (!data[at + 3]) continue;
        inside++;
        if (data[at] < 128) dark++;
      }
      return dark / inside;
    });
    return (
      <>
        <div class="panels abreast">
          {WAYS.map(({ title }, k) => (
            <div>
              <Screen pixels={images[k]} title={title} label={title} backdrop={SKY} />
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
