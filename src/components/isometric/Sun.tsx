import type { JSX } from 'preact';
import * as v from 'valibot';
import { dot3, plus3, signedArea } from '../../lib/geometry/index.ts';
import { castShadow, sortPolygons, type Polygon, type Vec3 } from '../../lib/isometric/index.ts';
import { boxOf, coordinateSum, faceOf, planeOf } from '../../lib/isometric/internal.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Drawing, Pin, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Ground, Sheet } from './art/blocks.tsx';
import { loop, onScreen, vec, viewAround, worldLine } from './art/screen.ts';
import { floorOf, wallBetween } from './world/places.ts';

const FLOOR = floorOf(9, 8);
const MIDDLE = vec(4.5, 4);
const WALLS: Polygon[] = [
  // A shelter: two walls, a sloping roof and an open front.
  [vec(1.5, 2), vec(1.5, 4.5), vec(1.5, 4.5, 1.6), vec(1.5, 2, 2.3)],
  wallBetween({ x: 1.5, y: 2 }, { x: 4, y: 2 }, 2.3),
  [vec(1.5, 2, 2.3), vec(3, 2, 2.3), vec(3, 4.5, 1.6), vec(1.5, 4.5, 1.6)],
  wallBetween({ x: 5.6, y: 2.8 }, { x: 7.4, y: 3.4 }, 1.5),
  [vec(4.5, 6.4), vec(7, 5.8), vec(7, 5.8, 1), vec(5.75, 6.1, 1.9), vec(4.5, 6.4, 1)],
];
const ORDER = sortPolygons(WALLS).order;
const VIEW = viewAround([FLOOR, boxOf([0, 0, 0, 1, 1, 2.2])]);

function Shadows({ on, sun }: { on: Polygon; sun: Vec3 }): JSX.Element {
  const { normal } = planeOf('surface', on);
  const facesAway = dot3(normal, sun) * coordinateSum(normal) <= 0;
  const shadows = facesAway ? [on] : WALLS.map((wall) => castShadow(wall, on, sun) ?? []);
  // Wound one way, so that shadows which overlap are no darker.
  const loops = shadows.map((shadow) => shadow.map(onScreen)).map((own) => (signedArea(own) < 0 ? own.reverse() : own));
  return <path class="iso-shadow" d={loops.map(loop).join('')} />;
}

export default defineFigure({
  id: 'sun',
  version: 1,
  title: 'Shadows from the sun',
  description:
    'A shelter with a sloping roof and two walls at odd angles stand on a floor. Move the sun round the sky, and ' +
    'raise or lower it. Their shadows swing and stretch over the floor, and climb the other walls.',
  schema: v.object({ bearing: integerFrom(0, 360), height: integerFrom(10, 80) }),
  initial: { bearing: 135, height: 32 },
  View({ state: { bearing, height }, set }) {
    const [round, up] = [bearing, height].map((degrees) => (degrees * Math.PI) / 180);
    const sun = vec(Math.cos(round) * Math.cos(up), Math.sin(round) * Math.cos(up), Math.sin(up));
    const inSky = plus3(MIDDLE, sun, 4.5);
    return (
      <>
        <Stage view={VIEW} label="Walls in the sun">
          <Drawing>
            <Ground box={FLOOR} tone="daylit" />
            <Shadows on={faceOf(FLOOR, 'z')} sun={sun} />
            {ORDER.map((index) => (
              <g>
                <Sheet corners={WALLS[index]} tone={index === 2 ? 'orange' : 'teal'} />
                <Shadows on={WALLS[index]} sun={sun} />
              </g>
            ))}
            <path class="curve dashed" stroke="var(--gold)" d={worldLine(MIDDLE, inSky, { ...inSky, z: 0 }, MIDDLE)} />
          </Drawing>
          <Pin at={onScreen(inSky)}>
            <circle class="iso-sun" r={10} />
            <circle class="iso-sun rays" r={16} />
          </Pin>
        </Stage>
        <div class="sliders">
          <Slider
            label="Sun’s direction"
            color="gold"
            value={bearing}
            min={0}
            max={360}
            text={`${bearing}°`}
            onChange={(to) => set({ bearing: to })}
          />
          <Slider
            label="Sun’s height"
            color="gold"
            value={height}
            min={10}
            max={80}
            text={`${height}°`}
            onChange={(to) => set({ height: to })}
          />
        </div>
      </>
    );
  },
});
