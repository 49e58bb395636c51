import type { JSX } from 'preact';
import { gridProblem, traceSearch } from '../../../lib/pathfinding/internal.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { scene } from '../world/scene.ts';
import { rulesFor } from '../world/terrain.ts';
import { FixedEnds } from './FixedEnds.tsx';
import { TakenTiles } from './marks.tsx';
import { Terrain } from './Terrain.tsx';

const MAP = scene(`
  T.................T
  .....#.#.###.#.#...
  .....#.#.#.#.#.#...
  .....###.#.#.###...
  .......#.#.#...#...
  .......#.###...#...
  T.................T
`);
const journey = { start: { x: 2, y: 4 }, goal: { x: 10, y: 4 } };

/** The picture on the page for a missing address: a search for a goal that is walled in. */
export default function NoRoute(): JSX.Element {
  const { taken } = traceSearch(gridProblem(rulesFor(MAP), journey.start, journey.goal));
  return (
    <Stage view={MAP} label="Walls in the shape of 404, with the goal shut inside the zero">
      <Drawing>
        <Terrain map={MAP} />
        <TakenTiles map={MAP} visits={taken} />
      </Drawing>
      <FixedEnds map={MAP} journey={journey} />
    </Stage>
  );
}
