import * as v from 'valibot';
import { samePoint, type Vec2 } from '../../../lib/geometry/index.ts';
import type { TileMap } from '../../../lib/maps/index.ts';
import { drawMap, tileAt } from '../../../lib/maps/internal.ts';
import { gridProblem, traceSearch, type SearchTrace } from '../../../lib/pathfinding/internal.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { formatPercent } from '../../kit/format.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { FixedEnds } from '../../pathfinding/art/FixedEnds.tsx';
import { RouteLine, TakenTiles } from '../../pathfinding/art/marks.tsx';
import { Terrain } from '../../pathfinding/art/Terrain.tsx';
import { TileHandle } from '../../pathfinding/art/TileHandle.tsx';
import { tileWithin } from '../../pathfinding/world/scene.ts';
import { formatCost, rulesFor } from '../../pathfinding/world/terrain.ts';
import { defineHandsExercise } from '../define-hands-exercise.tsx';

type Trace = SearchTrace<number>;

const SIZE = { width: 17, height: 11 };
const JOURNEY = { start: { x: 1, y: 5 }, goal: { x: 15, y: 5 } };
const WEIGHT = 3;
const WANTED_EXCESS = 0.15;

/** Each wall is three tiles long, round its handle. The first two stand upright. */
function mapOf(walls: readonly Vec2[]): TileMap {
  const covers = (tile: Vec2) => (wall: Vec2, index: number) => {
    const [dx, dy] = [Math.abs(tile.x - wall.x), Math.abs(tile.y - wall.y)];
    return index < 2 ? dx === 0 && dy <= 1 : dy === 0 && dx <= 1;
  };
  const isEnd = (tile: Vec2): boolean => samePoint(tile, JOURNEY.start) || samePoint(tile, JOURNEY.goal);
  return drawMap(SIZE.width, SIZE.height, (x, y) =>
    !isEnd({ x, y }) && walls.some(covers({ x, y })) ? 'wall' : 'grass',
  );
}

function searches(walls: readonly Vec2[]): { map: TileMap; hasty: Trace; exact: Trace; excess: number | null } {
  const map = mapOf(walls);
  const [hasty, exact] = [WEIGHT, 1].map((weight) =>
    traceSearch(gridProblem(rulesFor(map), JOURNEY.start, JOURNEY.goal, { weight })),
  );
  return { map, hasty, exact, excess: hasty.route && exact.route && hasty.route.cost / exact.route.cost - 1 };
}

export default defineHandsExercise({
  id: 'fool-the-heuristic',
  version: 1,
  title: 'Fool an overconfident heuristic',
  description:
    'A field with a start, a goal and four short walls to drag. It shows the route that A* finds with its heuristic ' +
    'tripled, the cheapest route, and what each costs.',
  schema: v.object({ walls: v.pipe(v.array(tileWithin(SIZE)), v.length(4)) }),
  initial: {
    walls: [
      { x: 8, y: 5 },
      { x: 13, y: 2 },
      { x: 4, y: 1 },
      { x: 12, y: 9 },
    ],
  },
  worked: {
    walls: [
      { x: 10, y: 6 },
      { x: 11, y: 4 },
      { x: 13, y: 2 },
      { x: 15, y: 4 },
    ],
  },
  cases: () => [null],
  judge({ walls }) {
    const { excess } = searches(walls);
    if (excess === null) return 'The walls leave no route at all. The search must be able to reach the goal.';
    if (excess >= WANTED_EXCESS) return null;
    const found = excess < 1e-9 ? 'is a cheapest one' : `costs only ${formatPercent(excess, 1)} more than the cheapest`;
    return `The route that the search found ${found}. Make it pay ${formatPercent(WANTED_EXCESS)} more.`;
  },
  View({ state: { walls }, set }) {
    const { map, hasty, exact, excess } = searches(walls);
    const tilesOf = ({ route }: Trace): Vec2[] | undefined => route?.path.map((node) => tileAt(map, node));
    return (
      <>
        <Stage view={SIZE} label="The field">
          <Drawing>
            <Terrain map={map} />
            <TakenTiles map={map} visits={hasty.taken} />
            <RouteLine tiles={tilesOf(exact)} color="muted" look="dots" />
            <RouteLine tiles={tilesOf(hasty)} />
          </Drawing>
          <FixedEnds map={map} journey={JOURNEY} />
          {walls.map((wall, index) => (
            <TileHandle
              map={map}
              name={`Wall ${index + 1}`}
              tile={wall}
              color="orange"
              anywhere
              onMove={(tile) => set({ walls: walls.with(index, tile) })}
            />
          ))}
        </Stage>
        <Readouts>
          <Readout label="Found" color="violet" glyph="line">
            {formatCost(hasty.route?.cost)}
          </Readout>
          <Readout label="Cheapest" color="muted" glyph="dots">
            {formatCost(exact.route?.cost)}
          </Readout>
          <Readout label="Overpaid">{excess === null ? '–' : formatPercent(Math.max(0, excess), 1)}</Readout>
        </Readouts>
      </>
    );
  },
});
