import * as v from 'valibot';
import { lerp } from '../../lib/geometry/index.ts';
import { terrainAt, tileIndex } from '../../lib/maps/internal.ts';
import { DIRECTIONS, gridProblem } from '../../lib/pathfinding/internal.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { centerOf } from './art/marks.tsx';
import { Terrain } from './art/Terrain.tsx';
import { TileHandle } from './art/TileHandle.tsx';
import { openTileOn, scene } from './world/scene.ts';
import { FIRE, rulesFor } from './world/terrain.ts';

const MAP = scene(`
  .#..~~..
  #...==..
  ....~~.^
  .#..~~..
  ..#.~~.T
`);
const rules = rulesFor(MAP);

function priceTag(cost: number | undefined): string {
  if (cost === undefined) return '✕';
  return cost >= FIRE ? 'huge' : formatNumber(cost, Number.isInteger(cost) ? 0 : 1);
}

export default defineFigure({
  id: 'step-cost',
  version: 1,
  title: 'The cost of one step',
  description:
    'A close view of a river bank. Move the walker to see the cost of each of its eight steps: 1 or 1.4 on grass, ' +
    'ten times that into water, and a cross where a wall forbids the step.',
  schema: v.object({ walker: openTileOn(MAP) }),
  initial: { walker: { x: 3, y: 3 } },
  View({ state: { walker }, set }) {
    const allowed = [...gridProblem(rules, walker, walker).neighbors(tileIndex(MAP, walker))];
    const steps = DIRECTIONS.map(({ x, y }) => ({ x: walker.x + x, y: walker.y + y }))
      .filter(({ x, y }) => x >= 0 && y >= 0 && x < MAP.width && y < MAP.height)
      .map((tile) => ({ tile, cost: allowed.find(({ node }) => node === tileIndex(MAP, tile))?.cost }));
    const from = centerOf(walker);
    return (
      <Stage view={MAP} label={`Steps from ${terrainAt(MAP, walker)}`}>
        <Drawing>
          <Terrain map={MAP} />
          {steps.map(({ tile, cost }) => {
            const to = lerp(from, centerOf(tile), 0.68);
            return cost !== undefined && <Arrow from={from} to={to} head={0.13} color="violet" />;
          })}
        </Drawing>
        {steps.map(({ tile, cost }) => (
          <Label at={centerOf(tile)} anchor="middle" class="large" color={cost === undefined ? 'ink' : 'violet'}>
            {priceTag(cost)}
          </Label>
        ))}
        <TileHandle map={MAP} name="Walker" tile={walker} color="violet" onMove={(tile) => set({ walker: tile })} />
      </Stage>
    );
  },
});
