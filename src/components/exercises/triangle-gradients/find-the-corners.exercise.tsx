import * as v from 'valibot';
import { clamp, type Vec2 } from '../../../lib/geometry/index.ts';
import { barycentric } from '../../../lib/raster/index.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { formatNumber } from '../../kit/format.ts';
import { paint } from '../../kit/palette.ts';
import { Dot } from '../../kit/plot/live-marks.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { CORNER_COLORS, Corners } from '../../raster/art/Corners.tsx';
import { Outline, PixelGrid } from '../../raster/art/Screen.tsx';
import { pointIn, threeOf, type Three } from '../../raster/world/triangle.ts';
import { defineHandsExercise } from '../define-hands-exercise.tsx';

type Clue = { name: string; point: Vec2; wanted: number[] };

const GRID = { width: 18, height: 13 };
const CLUES: Clue[] = [
  { name: 'P', point: { x: 4, y: 6 }, wanted: [0.5, 0.5, 0] },
  { name: 'Q', point: { x: 8, y: 7 }, wanted: [0.25, 0.25, 0.5] },
  { name: 'R', point: { x: 15, y: 11 }, wanted: [0, -0.5, 1.5] },
];

const show = (weights: readonly number[]): string =>
  weights.map((weight) => formatNumber(weight, 2).replace(/\.?0+$/, '')).join(', ');

/** The nearest crossing of the grid that leaves room for a handle. */
const onGrid = ({ x, y }: Vec2): Vec2 => ({
  x: clamp(Math.round(x), 1, GRID.width - 1),
  y: clamp(Math.round(y), 1, GRID.height - 1),
});

export default defineHandsExercise<{ corners: Three<Vec2> }, Clue>({
  id: 'find-the-corners',
  version: 1,
  title: 'Find the corners',
  description:
    'A triangle whose corners move on a grid, and three fixed points, each marked with the weights that it should have. ' +
    'P is at 4, 6, Q at 8, 7 and R at 15, 11. Readouts give the weights that they have now.',
  schema: v.object({ corners: threeOf(pointIn(GRID)) }),
  initial: {
    corners: [
      { x: 9, y: 1 },
      { x: 17, y: 6 },
      { x: 6, y: 12 },
    ],
  },
  worked: {
    corners: [
      { x: 2, y: 10 },
      { x: 6, y: 2 },
      { x: 12, y: 8 },
    ],
  },
  cases: () => CLUES,
  judge({ corners }, { name, point, wanted }) {
    const weights = barycentric(point, ...corners);
    if (!weights) return 'The corners are in one line, so the triangle has no area and there are no weights.';
    if (weights.every((weight, k) => Math.abs(weight - wanted[k]) < 1e-6)) return null;
    return `${name} has the weights (${show(weights)}), and should have (${show(wanted)}).`;
  },
  View({ state: { corners }, set, given }) {
    const weights = barycentric(given.point, ...corners);
    return (
      <>
        <Stage view={GRID} label="The triangle and the three points">
          <PixelGrid size={GRID} />
          <Drawing>
            {CORNER_COLORS.map((color, k) => (
              <path
                class={weights && weights[k] < 0 ? 'curve dashed' : 'raster-line'}
                d={`${polyline(corners.with(k, given.point))}Z`}
                stroke={paint(color)}
                style={{ fill: paint(color), fillOpacity: weights && weights[k] < 0 ? 0 : 0.2 }}
              />
            ))}
          </Drawing>
          <Outline loops={[corners]} bold />
          {CLUES.map(({ name, point, wanted }) => (
            <>
              <Dot at={point} color="violet" />
              <Label at={point} dy={name === 'P' ? -16 : 16} color="violet">
                {name} ({show(wanted)})
              </Label>
            </>
          ))}
          <Corners corners={corners} onMove={(moved) => set({ corners: moved.map(onGrid) as Three<Vec2> })} />
        </Stage>
        <Readouts>
          {CORNER_COLORS.map((color, k) => (
            <Readout label={`${given.name}’s weight ${'abc'[k]}`} color={color}>
              {weights ? formatNumber(weights[k], 2) : 'none'}
            </Readout>
          ))}
        </Readouts>
      </>
    );
  },
});
