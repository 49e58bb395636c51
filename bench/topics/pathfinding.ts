import type Peer from 'pathfinding';
import type { Vec2 } from '../../src/lib/geometry/index.ts';
import { readGrid, type TileMap } from '../../src/lib/maps/index.ts';
import { landscapeMap, mazeMap, roomsMap, scatterMap } from '../../src/lib/map-generators/index.ts';
import { tileAt } from '../../src/lib/maps/internal.ts';
import { createPathfinder } from '../../src/lib/pathfinding/index.ts';
import {
  createGridRules,
  createHeap,
  createSortedArray,
  gridProblem,
  largestRegion,
  runSearch,
  type QueueMaker,
} from '../../src/lib/pathfinding/internal.ts';
import { createRandom, randomBelow } from '../../src/lib/random/index.ts';
import type { Benchmark, Case, Contender, OutsideFiles, Suite } from '../benchmark.ts';
import { readScenarios, SCENARIO_TOLERANCE } from '../scenarios.ts';

type Input = { map: TileMap; journeys: { start: Vec2; goal: Vec2 }[] };

const SCENARIOS_A_MAP = 30;

const ours: Contender<Input> = {
  name: 'createPathfinder',
  kind: 'ours',
  prepare({ map, journeys }) {
    const finder = createPathfinder(map);
    const run = (query: number) => finder.find(journeys[query].start, journeys[query].goal);
    return { run, answer: (query) => run(query)?.cost ?? NaN };
  },
};

function plain(name: string, createQueue: QueueMaker, largestSize?: number): Contender<Input> {
  return {
    name,
    kind: 'baseline',
    largestSize,
    prepare({ map, journeys }) {
      const rules = createGridRules(map);
      const run = (query: number) =>
        runSearch(gridProblem(rules, journeys[query].start, journeys[query].goal), createQueue);
      return { run, answer: (query) => run(query)?.cost ?? NaN };
    },
  };
}

function peer(name: string, finderName: 'AStarFinder' | 'JumpPointFinder'): Contender<Input> {
  return {
    name,
    kind: 'peer',
    async prepare({ map, journeys }, importPeer) {
      const { default: library } = await importPeer<{ default: typeof Peer }>('pathfinding');
      const blocked = Array.from({ length: map.height }, (_, y) =>
        Array.from({ length: map.width }, (_, x) =>
          Number('#@OT'.includes(map.terrains[map.tiles[y * map.width + x]])),
        ),
      );
      const pristine = new library.Grid(blocked);
      let grid = pristine;
      // Our rules: eight ways, no cut corners, and the octile guess.
      const Finder = library[finderName] as typeof Peer.AStarFinder;
      const finder = new Finder({
        diagonalMovement: library.DiagonalMovement.OnlyWhenNoObstacles,
        heuristic: (dx, dy) => library.Heuristic.octile(dx, dy),
      });
      function run(query: number): number[][] {
        const { start, goal } = journeys[query];
        return finder.findPath(start.x, start.y, goal.x, goal.y, grid);
      }
      return {
        run,
        // Its search writes on the grid, so each one needs a fresh copy.
        reset: () => void (grid = pristine.clone()),
        answer: (query) =>
          run(query).reduce(
            (sum, [x, y], step, path) => sum + (step && Math.hypot(x - path[step - 1][0], y - path[step - 1][1])),
            0,
          ),
      };
    },
  };
}

const aStarPeer = peer('pathfinding A*', 'AStarFinder');
const jumpPeer = peer('pathfinding jump points', 'JumpPointFinder');

/** Journeys between random tiles that are connected. A flood with no guess gives the right answers. */
function generated(
  name: string,
  size: number,
  count: number,
  makeMap: (size: number, seed: number) => TileMap,
): Case<Input> {
  return {
    name,
    size,
    load() {
      const map = makeMap(size, 1);
      const rules = createGridRules(map);
      const region = largestRegion(rules);
      const random = createRandom(size);
      const anyTile = (): Vec2 => tileAt(map, region[randomBelow(random, region.length)]);
      const journeys = Array.from({ length: count }, () => ({ start: anyTile(), goal: anyTile() }));
      const expected = journeys.map(
        ({ start, goal }) => runSearch(gridProblem(rules, start, goal, { weight: 0 }))?.cost ?? NaN,
      );
      return { input: { map, journeys }, expected };
    },
  };
}

function outsideCases(files: OutsideFiles): Case<Input>[] {
  const names = [...files.keys()].filter((name) => name.endsWith('.map') && files.has(`${name}.scen`));
  if (names.length === 0) throw new Error('--maps: the folder has no NAME.map with a NAME.map.scen beside it.');
  return names.map((name) => {
    const map = readGrid(files.get(name) ?? '');
    const all = readScenarios(files.get(`${name}.scen`) ?? '', `${name}.scen`);
    // Scenarios are listed from short to long, so an even sample covers every length.
    const count = Math.min(SCENARIOS_A_MAP, all.length);
    const journeys = Array.from({ length: count }, (_, index) => all[Math.floor(((index + 0.5) * all.length) / count)]);
    const load = () => ({ input: { map, journeys }, expected: journeys.map(({ length }) => length) });
    return { name: name.replace(/\.map$/, ''), size: map.width, load };
  });
}

export default {
  suites(outside) {
    const suites: Suite<Input>[] = [
      {
        id: 'generated',
        title: 'Four kinds of map',
        about:
          'Journeys between random tiles of 256 × 256 maps from our seeded generators. Every step has the same rate.',
        query: 'search',
        tolerance: 1e-6,
        contenders: [ours, aStarPeer, jumpPeer],
        cases: [
          generated('Open country', 256, 30, (size, seed) => landscapeMap(size, size, seed)),
          generated('Scattered walls', 256, 30, scatterMap),
          generated('Rooms', 256, 30, roomsMap),
          generated('Maze', 256, 30, mazeMap),
        ],
      },
      {
        id: 'growth',
        title: 'Growth with the size of the map',
        about:
          'Journeys between random tiles of ever larger maps of rooms. The plain searches are those that the article teaches from, with a heap and with a sorted array.',
        query: 'search',
        sizeLabel: 'Side of the map (tiles)',
        tolerance: 1e-6,
        contenders: [
          ours,
          plain('plain A*, heap', createHeap),
          plain('plain A*, array', createSortedArray, 256),
          aStarPeer,
        ],
        cases: [32, 64, 128, 256, 512].map((size) => generated(`${size} × ${size}`, size, 12, roomsMap)),
      },
    ];
    if (!outside) return suites;
    return [
      ...suites,
      {
        id: 'moving-ai',
        title: 'Moving AI maps',
        about: `${SCENARIOS_A_MAP} scenarios of each map, from short to long, out of Nathan Sturtevant’s Moving AI benchmarks.`,
        query: 'search',
        tolerance: SCENARIO_TOLERANCE,
        contenders: [ours, aStarPeer, jumpPeer],
        cases: outsideCases(outside),
      },
    ];
  },
} satisfies Benchmark<Input>;
