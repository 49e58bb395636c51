import * as v from 'valibot';
import { createRamp } from '../../lib/raster/index.ts';
import { createImage, unpack } from '../../lib/raster/internal.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { CORNER_COLORS, Corners } from './art/Corners.tsx';
import { HueSliders } from './art/HueSliders.tsx';
import { boxAt, Outline, Screen } from './art/Screen.tsx';
import { PANEL_WEIGHTS } from './world/panel-weights.ts';
import { hueColor, HUES, paintPixels, PANEL_CORNERS, POST_HUES, tableGradient } from './world/triangle.ts';

const STRIPS = { width: 256, height: 190 };
const ROW = 58;
const STRIP = 30;

export default defineFigure({
  id: 'ramps',
  version: 1,
  title: 'Three ramps',
  description:
    'Three strips, each running from black to one corner’s colour, beside the triangle that they make. Change a ' +
    'corner’s hue: one strip changes, and the whole gradient follows.',
  schema: v.object({ hues: HUES }),
  initial: { hues: POST_HUES },
  View({ state: { hues }, set }) {
    const colors = hues.map((hue) => hueColor(hue));
    const ramps = colors.map(createRamp);
    const strips = createImage(STRIPS.width, STRIPS.height);
    for (const [k, ramp] of ramps.entries()) {
      const { data } = paintPixels({ width: STRIPS.width, height: 1 }, (weight) => unpack(ramp[weight]));
      for (let y = (k + 1) * ROW - STRIP; y < (k + 1) * ROW; y++) strips.data.set(data, y * data.length);
    }
    return (
      <>
        <div class="panels">
          <Screen pixels={strips} label="The three ramps">
            <Outline
              loops={[1, 2, 3].map((row) => boxAt({ x: 0, y: row * ROW - STRIP }, 256, STRIP))}
              stroke="var(--faint)"
            />
            {CORNER_COLORS.map((color, k) => (
              <Label at={{ x: 0, y: k * ROW + 18 }} color={color}>
                Ramp {'ABC'[k]}
              </Label>
            ))}
            {[0, 128, 255].map((weight) => (
              <Label at={{ x: weight, y: 184 }} color="muted">
                {weight || 'Weight 0'}
              </Label>
            ))}
          </Screen>
          <Screen pixels={tableGradient(PANEL_WEIGHTS, colors)} label="The gradient">
            <Corners corners={PANEL_CORNERS} />
          </Screen>
        </div>
        <HueSliders hues={hues} onChange={(next) => set({ hues: next })} />
      </>
    );
  },
});
