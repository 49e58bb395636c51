import * as v from 'valibot';
import { pixelAt } from '../../lib/raster/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Corners } from './art/Corners.tsx';
import { HueSliders } from './art/HueSliders.tsx';
import { Outline, Screen } from './art/Screen.tsx';
import { PANEL_WEIGHTS } from './world/panel-weights.ts';
import {
  directGradient,
  errorAt,
  hueColor,
  HUES,
  paintPixels,
  PANEL,
  PANEL_CORNERS,
  POST_HUES,
  tableGradient,
} from './world/triangle.ts';

/** The error at which the map is solid orange. */
const FULL = 2;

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
    const errors: number[] = [];
    const map = paintPixels(PANEL, (x, y) => {
      if (!pixelAt(table, x, y)[3]) return null;
      const error = errorAt(table, PANEL_CORNERS, colors, x, y);
      errors.push(error);
      return [226, 108, 10, 16 * Math.round((16 * error) / FULL)];
    });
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
            {formatNumber(errors.reduce((sum, error) => sum + error) / errors.length, 2)} levels
          </Readout>
          <Readout label="Worst error" color="orange">
            {formatNumber(Math.max(...errors), 2)} levels
          </Readout>
        </Readouts>
        <HueSliders hues={hues} onChange={(next) => set({ hues: next })} />
      </>
    );
  },
});
