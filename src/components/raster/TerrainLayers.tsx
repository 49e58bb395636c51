import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Outline, Screen } from './art/Screen.tsx';
import { SunHandle } from './art/SunHandle.tsx';
import { drawTerrain, LAYERS, MORNING, type Layer } from './world/draw-terrain.ts';
import { ISLAND } from './world/island.ts';
import { MAP, TILES, VERTICES } from './world/mesh.ts';
import { pointIn } from './world/triangle.ts';

const MESH = TILES.filter(({ weights }) => weights === TILES[0].weights).map(({ corners }) =>
  corners.map((at) => VERTICES[at]),
);

const OPTIONS = LAYERS.map((value) => ({ value, label: value }));

export default defineFigure<{ layer: Layer; sun: Vec2 }>({
  id: 'terrain-layers',
  version: 1,
  title: 'The island, layer by layer',
  description:
    'The island with its mesh drawn over it. Choose a layer to see the bare weights, the terrain colours, the light ' +
    'or the textures, and move the sun. Readouts count the triangles, bitmaps and ramps.',
  schema: v.object({ layer: v.picklist(LAYERS), sun: pointIn(MAP) }),
  initial: { layer: 'Light', sun: MORNING },
  View({ state, set }) {
    const mesh = useMemo(() => <Outline loops={MESH} stroke="#0002" />, []);
    const { image, ramps } = drawTerrain(ISLAND, state.sun, state.layer);
    return (
      <>
        <Screen pixels={image} label="The island and its mesh">
          {state.layer !== 'Textures' && mesh}
          {LAYERS.indexOf(state.layer) > 1 && <SunHandle at={state.sun} onMove={(sun) => set({ sun })} />}
        </Screen>
        <Readouts>
          <Readout label="Triangles">{formatNumber(TILES.length)}</Readout>
          <Readout label="Bitmaps">{new Set(TILES.map(({ weights }) => weights)).size}</Readout>
          <Readout label="Ramps">{ramps}</Readout>
        </Readouts>
        <Choice label="Up to" value={state.layer} options={OPTIONS} onChange={(layer) => set({ layer })} />
      </>
    );
  },
});
