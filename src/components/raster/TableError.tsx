import * as v from 'valibot';
import type { Rgb } from '../../lib/raster/index.ts';
import { createImage, forEachPixel, type NewImage } from '../../lib/raster/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Corners } from './art/Corners.tsx';
import { HueSliders } from './art/HueSliders.tsx';
import { Outline, Screen } from './art/Screen.tsx';
import { PANEL_WEIGHTS } from './world/panel-weights.ts';
import { directGradient, hueColor, HUES, PANEL, PANEL_CORNERS, POST_HUES, tableGradient } from './world/triangle.ts';

/** The error at which the map is solid orange. */
const FULL = 2;
const ORANGE = [226, 108, 10];

/** How far each pixel's worst channel is from the unrounded blend. */
function errorsOf({ data }: NewImage, [A, B, C]: Rgb[]): { map: NewImage; mean: number; worst: number } {
  const map = createImage(PANEL.width, PANEL.height);
  let [sum, count, worst] = [0, 0, 0];
  forEachPixel(map, PANEL_CORNERS, (x, y, a, b, c) => {
    const at = 4 * (y * PANEL.width + x);
    let error = 0;
    for (let k = 0; k < 3; k++) {
      error = Math.max(error, Math.abs(data[at + k] - a * A[k] - b * B[k] - c * C[k]));
      map.data[at + k] = ORANGE[k];
    }
    map.data[at + 3] = 16 * Math.round((16 * error) / FULL);
    sum += error;
    count++;
    worst = Math.max(worst, error);
  });
  return { map, mean: sum / count, worst };
}

export default defineFigure({
  id: 'table-error',
  version: 1,
  title: 'The error of the tables',
  description:
    'The same gradient computed directly and by table, which look alike, and a map of the table’s error: a fine ' +
    'orange weave. Change the hues, and readouts give the mean and worst error in levels out of 255.',
  schema: v.object({ hues: HUES }),
  initial: { hues: POST_HUES },
  View({ state: { hues }, set }) {
    const colors = hues.map((hue) => hueColor(hue));
    const table = tableGradient(PANEL_WEIGHTS, colors);
    const { map, mean, worst } = errorsOf(table, colors);
    return (
      <>
        <div class="panels abreast">
          <Screen pixels={directGradient(PANEL, PANEL_CORNERS, colors)} title="Direct" label="Computed directly">
            <Outline loops={[PANEL_CORNERS]} stroke="var(--faint)" />
            <Corners corners={PANEL_CORNERS} />
          </Screen>
          <Screen pixels={table} title="By table" label="By table">
            <Outline loops={[PANEL_CORNERS]} stroke="var(--faint)" />
          </Screen>
          <Screen pixels={map} title="Error" label="The error">
            <Outline loops={[PANEL_CORNERS]} stroke="var(--faint)" />
          </Screen>
        </div>
        <Readouts>
          <Readout label="Mean error" color="orange">
            {formatNumber(mean, 2)} levels
          </Readout>
          <Readout label="Worst error" color="orange">
            {formatNumber(worst, 2)} levels
          </Readout>
        </Readouts>
        <HueSliders hues={hues} onChange={(next) => set({ hues: next })} />
      </>
    );
  },
});
