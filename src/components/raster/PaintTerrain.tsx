import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Handle } from '../kit/stage/Handle.tsx';
import { PaintSurface } from '../kit/stage/PaintSurface.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Chip, Screen } from './art/Screen.tsx';
import { SunHandle } from './art/SunHandle.tsx';
import { drawTerrain, MORNING } from './world/draw-terrain.ts';
import { ISLAND, paintStroke } from './world/island.ts';
import { MAP } from './world/mesh.ts';
import { TERRAINS } from './world/terrains.ts';
import { pointIn, snap } from './world/triangle.ts';

const brushes = () =>
  TERRAINS.map(({ name, color }, value) => ({
    value,
    label: (
      <>
        <Chip color={color} />
        {name}
      </>
    ),
  }));

export default defineFigure({
  id: 'paint-terrain',
  version: 1,
  title: 'An island to paint',
  description:
    'An island of gradient triangles, with beaches, forest and a snowy peak. Move the sun to light it from another ' +
    'side. Choose a terrain, then draw on the map or move the brush to paint it.',
  wide: true,
  saved: true,
  schema: v.object({
    land: v.pipe(v.string(), v.length(ISLAND.length), v.regex(/^[0-5]*$/)),
    sun: pointIn(MAP),
    brush: pointIn(MAP),
    terrain: integerFrom(0, TERRAINS.length - 1),
  }),
  initial: { land: ISLAND, sun: MORNING, brush: { x: 312, y: 168 }, terrain: 2 },
  View({ state, set }) {
    const { image } = useMemo(() => drawTerrain(state.land, state.sun, 'Textures'), [state.land, state.sun]);
    const stroke = (from: Vec2, to: Vec2): void =>
      set(({ land, terrain }) => ({ land: paintStroke(land, terrain, from, to) }));
    function moveBrush(to: Vec2): void {
      stroke(state.brush, to);
      set({ brush: snap(to, 1) });
    }
    return (
      <>
        <Screen pixels={image} label="The island">
          <PaintSurface onStroke={stroke} />
          <SunHandle at={state.sun} onMove={(sun) => set({ sun })} />
          <Handle name="Brush" at={state.brush} color="violet" step={8} onMove={moveBrush} />
        </Screen>
        <Choice
          label="Paint with"
          value={state.terrain}
          options={useMemo(brushes, [])}
          onChange={(terrain) => set({ terrain })}
        />
      </>
    );
  },
});
