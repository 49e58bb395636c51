import * as v from 'valibot';
import { addNoise } from '../../lib/raster/index.ts';
import { drawSquare, squareCorners, type Square } from '../../lib/raster/internal.ts';
import { useLoop } from '../kit/clock/use-loop.tsx';
import { Choice } from '../kit/controls/Choice.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { stepwise } from '../kit/lazy.ts';
import { Handle } from '../kit/stage/Handle.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { Outline, Screen } from './art/Screen.tsx';
import { PLANE, PLANE_SHADOW } from './world/sprites.ts';
import { drawingTerrain, MORNING } from './world/draw-terrain.ts';
import { ISLAND } from './world/island.ts';
import { MAP } from './world/mesh.ts';
import { TERRAINS } from './world/terrains.ts';
import { copyOf, pointIn, snap } from './world/triangle.ts';

const ground = stepwise(function* () {
  for (const { detail } of TERRAINS) yield void detail();
  const { image } = yield* drawingTerrain(ISLAND, MORNING, 'Textures');
  yield;
  addNoise(image, { seed: 1, amount: 8 });
  return image;
});

const ORBITS = [
  { radius: 44, turns: 2, start: 0.55, side: 32 },
  { radius: 78, turns: 1, start: 0.02, side: 64 },
  { radius: 112, turns: 1, start: 0.46, side: 48 },
];
const VIEWS = [
  { value: 'shown', label: 'Shown' },
  { value: 'hidden', label: 'Hidden' },
] as const;

export default defineFigure({
  id: 'flight',
  version: 1,
  title: 'Planes made of triangles',
  description:
    'Three pixel-art planes circle a beacon over an island. Each is one small image on two triangles, which are ' +
    'outlined. Move the beacon, move through time, or hide the triangles.',
  wide: true,
  autoplay: true,
  schema: v.object({ beacon: pointIn(MAP), time: numberFrom(0, 1), triangles: v.picklist(['shown', 'hidden']) }),
  initial: { beacon: { x: 186, y: 104 }, time: 0.05, triangles: 'shown' },
  prepare: ground.steps,
  View({ state, set }) {
    const [time, slider] = useLoop(state.time, 20, (next) => set({ time: next }));
    const planes = ORBITS.map(({ radius, turns, start, side }): Square => {
      const around = 2 * Math.PI * (start + turns * time);
      const [cos, sin] = [Math.cos(around), Math.sin(around)];
      const center = { x: state.beacon.x + 1.2 * radius * cos, y: state.beacon.y + 0.75 * radius * sin };
      return { center, side, angle: Math.atan2(-1.2 * sin, -0.75 * cos) };
    });
    const image = copyOf(ground());
    for (const plane of planes) {
      const center = { x: plane.center.x + plane.side / 5, y: plane.center.y + plane.side / 5 };
      drawSquare(image, PLANE_SHADOW, { ...plane, center, side: 0.8 * plane.side });
    }
    for (const plane of planes) drawSquare(image, PLANE, plane);
    const triangles = planes.map(squareCorners).flatMap(([a, b, c, d]) => [
      [a, b, c],
      [c, d, a],
    ]);
    return (
      <>
        <Screen pixels={image} label="The planes over the island">
          {state.triangles === 'shown' && <Outline loops={triangles} stroke="#fff" />}
          <Handle name="Beacon" at={state.beacon} color="violet" onMove={(to) => set({ beacon: snap(to, 1) })} />
        </Screen>
        <Choice
          label="Triangles"
          value={state.triangles}
          options={VIEWS}
          onChange={(next) => set({ triangles: next })}
        />
        {slider}
      </>
    );
  },
});
