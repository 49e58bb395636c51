import * as v from 'valibot';
import { edgesOf, isInside, isNear, lerp, type Vec2 } from '../../lib/geometry/index.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { paint } from '../kit/palette.ts';
import { Label } from '../kit/stage/Label.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Pin, Stage } from '../kit/stage/Stage.tsx';
import { BallArt, Line, PLACE, PointHandle } from './art/shapes.tsx';

const RADIUS = 5;
const cornersOf = (...numbers: number[]): Vec2[] =>
  numbers.flatMap((x, at) => (at % 2 ? [] : [{ x, y: numbers[at + 1] }]));
const SECTORS = [
  {
    name: 'hall',
    floor: 0,
    label: { x: 43, y: 43 },
    polygon: cornersOf(3, 3, 28, 3, 32, 34, 54, 34, 58, 3, 72, 3, 72, 53, 12, 53, 3, 42),
  },
  { name: 'dais', floor: 0.25, label: { x: 43, y: 8 }, polygon: cornersOf(28, 3, 58, 3, 54, 34, 32, 34) },
  { name: 'altar', floor: 0.5, label: { x: 84, y: 33 }, polygon: cornersOf(72, 18, 90, 14, 97, 30, 92, 45, 72, 43) },
].map((sector) => ({ ...sector, edges: edgesOf(sector.polygon) }));
const [HALL] = SECTORS;

export default defineFigure({
  id: 'sector-plan',
  version: 1,
  title: 'In one sector, and near another',
  description:
    'A plan of three sectors with different floors, and a body to drag. A ray from it counts the edges of the hall ' +
    'that it crosses. It stands on the highest sector that it is in or near, or falls if there is none.',
  schema: v.object({ at: v.object(PLACE) }),
  initial: { at: { x: 14, y: 24 } },
  View({ state: { at }, set }) {
    const under = SECTORS.filter(({ edges }) => isNear(edges, at, RADIUS));
    const states = SECTORS.map((sector) =>
      isInside(sector.edges, at)
        ? (['in', 'teal'] as const)
        : under.includes(sector)
          ? (['near', 'gold'] as const)
          : (['', 'muted'] as const),
    );
    // One edge on its own is "inside" just when the ray crosses it.
    const crossings = HALL.edges
      .filter((edge) => isInside([edge], at))
      .map(({ a, b }) => lerp(a, b, (at.y - a.y) / (b.y - a.y)))
      .sort((a, b) => a.x - b.x);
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
          {SECTORS.map(({ name, floor, label: { x, y } }, index) => (
            <>
              <Label at={{ x, y }} color={states[index][1]}>
                {states[index][0]} {name}
              </Label>
              <Label at={{ x, y }} dy={16} color="muted">
                z = {floor}
              </Label>
            </>
          ))}
          {crossings.map((crossing, index) => (
            <Pin at={crossing}>
              <circle class="dot" r={10} fill="var(--teal)" />
              <text class="crossing-number">{index + 1}</text>
            </Pin>
          ))}
          <PointHandle name="Body" at={at} color="blue" onMove={(next) => set({ at: next })} />
        </Stage>
        <Readouts>
          <Readout label="Edges of the hall crossed" color={crossings.length % 2 ? 'teal' : 'muted'}>
            {crossings.length}, {crossings.length % 2 ? 'odd: inside' : 'even: outside'}
          </Readout>
          <Readout label="The body" color={under.length > 0 ? 'blue' : 'red'}>
            {under.length > 0 ? `stands at z = ${Math.max(...under.map(({ floor }) => floor))}` : 'falls'}
          </Readout>
        </Readouts>
      </>
    );
  },
});
