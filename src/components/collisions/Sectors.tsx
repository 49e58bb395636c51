import * as v from 'valibot';
import { edgesOf, pointInPolygon, pointNearPolygon } from '../../lib/collisions/internal.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { paint } from '../kit/palette.ts';
import { Label } from '../kit/stage/Label.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { BallArt, Line, PLACE, PointHandle } from './art/shapes.tsx';

const RADIUS = 5;
const SECTORS = [
  {
    name: 'hall',
    floor: 0,
    label: [16, 10],
    corners: [
      [3, 4],
      [62, 4],
      [62, 16],
      [30, 20],
      [30, 36],
      [62, 40],
      [62, 52],
      [12, 52],
      [3, 40],
    ],
  },
  {
    name: 'dais',
    floor: 0.25,
    label: [52, 24],
    corners: [
      [62, 16],
      [30, 20],
      [30, 36],
      [62, 40],
    ],
  },
  {
    name: 'altar',
    floor: 0.5,
    label: [78, 22],
    corners: [
      [62, 16],
      [88, 12],
      [97, 28],
      [88, 44],
      [62, 40],
    ],
  },
].map(({ corners, ...sector }) => {
  const polygon = corners.map(([x, y]) => ({ x, y }));
  return { ...sector, polygon, edges: edgesOf(polygon) };
});

export default defineFigure({
  id: 'sector-plan',
  version: 1,
  title: 'In one sector, and near another',
  description:
    'A plan of three sectors with different floors, and a body to drag. The sector that holds its centre is shaded, ' +
    'and so is any that its edge laps over. It stands on the highest of them, or falls if there is none.',
  schema: v.object({ at: v.object(PLACE) }),
  initial: { at: { x: 27, y: 30 } },
  View({ state: { at }, set }) {
    const under = SECTORS.filter(({ edges }) => pointNearPolygon(edges, at, RADIUS));
    const states = SECTORS.map((sector) =>
      pointInPolygon(sector.edges, at)
        ? (['in', 'teal'] as const)
        : under.includes(sector)
          ? (['near', 'gold'] as const)
          : (['', 'muted'] as const),
    );
    return (
      <>
        <Stage view={{ width: 100, height: 56 }} label="The plan">
          <Drawing>
            {SECTORS.map(({ polygon }, index) => (
              <path
                class="zone"
                d={`${polyline(polygon)}Z`}
                style={{ color: paint(states[index][1]), fillOpacity: states[index][0] ? 0.22 : 0.05 }}
              />
            ))}
            <Line points={[at, { x: 100, y: at.y }]} color="ink" dashed />
            <BallArt center={at} radius={RADIUS} color="blue" faint />
          </Drawing>
          {SECTORS.map(({ name, floor, label: [x, y] }, index) => (
            <>
              <Label at={{ x, y }} color={states[index][1]}>
                {states[index][0]} {name}
              </Label>
              <Label at={{ x, y }} dy={16} color="muted">
                z = {floor}
              </Label>
            </>
          ))}
          <PointHandle name="Body" at={at} color="blue" onMove={(next) => set({ at: next })} />
        </Stage>
        <p class="panel-title" role="status">
          {under.length > 0
            ? `It stands at z = ${formatNumber(Math.max(...under.map(({ floor }) => floor)), 2)}`
            : 'It falls'}
        </p>
      </>
    );
  },
});
