import * as v from 'valibot';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { Corners } from './art/Corners.tsx';
import { HueSliders } from './art/HueSliders.tsx';
import { Outline, Screen } from './art/Screen.tsx';
import { directGradient, hueColor, HUES, PANEL, PANEL_CORNERS, type Three } from './world/triangle.ts';

const SPACES = [
  ['srgb', 'sRGB'],
  ['linear', 'Linear light'],
  ['oklab', 'Oklab'],
] as const;

/** The top of a triangle so tall that C has no say in it. */
const EDGE = { width: 160, height: 28 };
const EDGE_CORNERS: Three<Vec2> = [
  { x: 0, y: 0 },
  { x: EDGE.width, y: 0 },
  { x: EDGE.width / 2, y: 1e5 },
];

export default defineFigure({
  id: 'color-spaces',
  version: 1,
  title: 'Three ways to mix',
  description:
    'One triangle mixed in three colour spaces. In sRGB it darkens between the corners, in linear light the bright ' +
    'colours spread, and in Oklab the change is even. Sliders set the hue of each corner.',
  schema: v.object({ hues: HUES }),
  initial: { hues: [0, 120, 240] as Three<number> },
  View({ state: { hues }, set }) {
    const colors = hues.map((hue) => hueColor(hue, 0, 255));
    return (
      <>
        <div class="panels abreast">
          {SPACES.map(([space, title]) => (
            <div>
              <Screen
                pixels={directGradient(PANEL, PANEL_CORNERS, colors, space)}
                title={title}
                label={`Mixed in ${title}`}
              >
                <Outline loops={[PANEL_CORNERS]} stroke="var(--faint)" />
                <Corners corners={PANEL_CORNERS} />
              </Screen>
              <div class="raster-edge">
                <Screen pixels={directGradient(EDGE, EDGE_CORNERS, colors, space)} label={`From A to B in ${title}`} />
              </div>
              <p class="hint">A to B</p>
            </div>
          ))}
        </div>
        <HueSliders hues={hues} onChange={(next) => set({ hues: next })} />
      </>
    );
  },
});
