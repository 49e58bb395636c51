import * as v from 'valibot';
import { plus, samePoint, type Vec2 } from '../../../lib/geometry/index.ts';
import { tileIndex } from '../../../lib/maps/internal.ts';
import { DIRECTIONS, JumpStops } from '../../../lib/pathfinding/internal.ts';
import { createRandom } from '../../../lib/random/index.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { paint } from '../../kit/palette.ts';
import { Arrow } from '../../kit/stage/Arrow.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { FixedEnds } from '../../pathfinding/art/FixedEnds.tsx';
import { Dots } from '../../pathfinding/art/game-marks.tsx';
import { centerOf, RouteLine } from '../../pathfinding/art/marks.tsx';
import { Terrain } from '../../pathfinding/art/Terrain.tsx';
import { scene } from '../../pathfinding/world/scene.ts';
import { rulesFor } from '../../pathfinding/world/terrain.ts';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import * as starter from './write-the-jump.cell.ts';
import code from './write-the-jump.cell.ts?cell';

type Inputs = [rows: string[], from: Vec2, step: Vec2, goal: Vec2];

const YARD = [
  '.............',
  '...##........',
  '.............',
  '.........#...',
  '.........#...',
  '..#......#...',
  '.............',
  '......#......',
  '.......#.....',
];
const [EAST, SOUTH, WEST, NORTH, SOUTH_EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST] = DIRECTIONS.map(({ x, y }) => ({
  x,
  y,
}));
const CORNER = { x: 12, y: 8 };

const inYard = (x: number, y: number, step: Vec2, goal = CORNER): Inputs => [YARD, { x, y }, step, goal];
const nameOf = ({ x, y }: Vec2): string => `(${x}, ${y})`;

/** A few scattered walls, and a run from near the corner that lies behind it. */
function inRubble(seed: number, step: Vec2): Inputs {
  const random = createRandom(seed);
  const from = { x: 6 - 5 * step.x, y: 4 - 3 * step.y };
  const isKeptOpen = (tile: Vec2): boolean => samePoint(tile, from) || samePoint(tile, CORNER);
  const rows = YARD.map((row, y) =>
    row.replace(/./g, (_, x: number) => (random() < 0.05 && !isKeptOpen({ x, y }) ? '#' : '.')),
  );
  return [rows, from, step, CORNER];
}

/** Where the library's scans stop the run. `found` is what a diagonal run's straight scans met from there. */
function rightRun([rows, from, step, goal]: Inputs): { stop: Vec2 | null; found: Vec2[] } {
  const rules = rulesFor(scene(rows.join(' ')));
  const stops = new JumpStops(rules);
  stops.goal = tileIndex(rules, goal);
  for (const tile of rules.tiles.keys()) stops.update(tile);
  const directionOf = (way: Vec2): number => DIRECTIONS.findIndex((each) => samePoint(each, way));
  function scan(tile: Vec2, way: Vec2): Vec2[] {
    const steps = stops.scan(tileIndex(rules, tile), tile.x, tile.y, directionOf(way));
    return steps > 0 ? [plus(tile, way, steps)] : [];
  }

  if (step.x === 0 || step.y === 0) return { stop: scan(from, step).at(0) ?? null, found: [] };
  for (let tile = from; rules.moves[tileIndex(rules, tile)] & (1 << directionOf(step));) {
    tile = plus(tile, step);
    const found = [...scan(tile, { x: step.x, y: 0 }), ...scan(tile, { x: 0, y: step.y })];
    if (found.length > 0 || samePoint(tile, goal)) return { stop: tile, found };
  }
  return { stop: null, found: [] };
}

export default defineCodeExercise<Inputs, Vec2 | null>({
  id: 'write-the-jump',
  title: 'Write the jump',
  description:
    'A function to edit, and a small map with one run of jump point search on it. It shows the tile where your run ' +
    'stops, and the tile where it should.',
  code,
  starter,
  name: 'jump',
  cases: () => [
    inYard(1, 2, EAST),
    inYard(12, 2, WEST),
    inYard(8, 0, SOUTH),
    inYard(8, 6, NORTH),
    inYard(4, 4, EAST),
    inYard(6, 0, EAST),
    inYard(4, 4, EAST, { x: 7, y: 4 }),
    inYard(0, 4, NORTH_EAST),
    inYard(4, 6, NORTH_EAST),
    inYard(10, 0, SOUTH_EAST),
    inYard(10, 2, NORTH_EAST),
    ...[SOUTH_EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST].map((step, seed) => inRubble(seed + 1, step)),
    inYard(5, 2, EAST),
    inYard(4, 2, EAST),
    inYard(10, 2, NORTH_EAST, { x: 12, y: 0 }),
    inYard(9, 2, SOUTH_WEST),
    inYard(2, 1, SOUTH_EAST),
    inYard(6, 8, NORTH_EAST),
  ],
  result: {
    expected: 'a tile { x, y }, or null',
    schema: v.nullable(v.object({ x: integerFrom(-99, 99), y: integerFrom(-99, 99) })),
  },
  judge(inputs, tile) {
    const { stop, found } = rightRun(inputs);
    if (!stop)
      return tile && `You stop at ${nameOf(tile)}, but this run is blocked before it finds anything, so it gives null.`;
    if (tile && samePoint(tile, stop)) return null;
    const straightReason = samePoint(stop, inputs[3]) ? 'which is the goal' : 'the first tile where a side opens';
    const reason = found.length > 0 ? `where a straight run finds ${nameOf(found[0])}` : straightReason;
    return `You ${tile ? `stop at ${nameOf(tile)}` : 'returned null'}, but the run should stop at ${nameOf(stop)}, ${reason}.`;
  },
  View({ inputs, result }) {
    const [rows, start, step, goal] = inputs;
    const map = scene(rows.join(' '));
    const { stop, found } = rightRun(inputs);
    return (
      <>
        <Stage view={map} label="The run">
          <Drawing>
            <Terrain map={map} />
            {result && <RouteLine tiles={[start, result]} />}
            {stop && found.map((tile) => <RouteLine tiles={[stop, tile]} color="teal" look="dots" />)}
            <Arrow from={centerOf(start)} to={plus(centerOf(start), step, 0.8)} head={0.35} color="ink" />
            <Dots tiles={found} color="teal" size={0.25} />
            {stop && <Dots tiles={[stop]} color="teal" size={0.5} />}
            {result && (
              <rect
                class="curve"
                x={result.x + 0.06}
                y={result.y + 0.06}
                width={0.88}
                height={0.88}
                stroke={paint('violet')}
              />
            )}
          </Drawing>
          <FixedEnds map={map} journey={{ start, goal }} />
        </Stage>
        <p class="hint">
          From {nameOf(start)}, in steps of {nameOf(step)}.
        </p>
        <Readouts>
          <Readout label="Your stop" color="violet" glyph="frame">
            {result ? nameOf(result) : result === null ? 'null' : '–'}
          </Readout>
          <Readout label="The right one" color="teal" glyph="dot">
            {stop ? nameOf(stop) : 'null'}
          </Readout>
        </Readouts>
      </>
    );
  },
});
