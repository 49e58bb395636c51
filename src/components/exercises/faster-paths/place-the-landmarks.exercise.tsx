import * as v from 'valibot';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { once } from '../../kit/lazy.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { FixedEnds } from '../../pathfinding/art/FixedEnds.tsx';
import { CostReadout, FlagMark, Strands } from '../../pathfinding/art/game-marks.tsx';
import { RouteLine } from '../../pathfinding/art/marks.tsx';
import { Terrain } from '../../pathfinding/art/Terrain.tsx';
import { TileHandle } from '../../pathfinding/art/TileHandle.tsx';
import { finderOn } from '../../pathfinding/world/finders.ts';
import { openTileOn, scene, type Journey } from '../../pathfinding/world/scene.ts';
import { formatCost } from '../../pathfinding/world/terrain.ts';
import { defineHandsExercise } from '../define-hands-exercise.tsx';

type Trip = Journey & { path: Vec2[]; cost: number };

const WANTED_PERCENT = 90;
const MAP = scene(`
  TT.......#............TT
  T........#.............T
  .........#....######....
  ...####..#.........#....
  ......#..#.........#....
  ......#..####......#....
  ......#.........#..#....
  ......#.........#..#####
  #####.#.........#.......
  ......#....######.......
  ......#....#............
  ...####....#....####....
  ...........#.......#....
  T..........#.......#...T
  TT.........#.......#..TT
`);
const ENDS = [
  [4, 5, 11, 3],
  [4, 10, 13, 7],
  [13, 12, 17, 4],
  [8, 4, 2, 10],
  [21, 5, 17, 13],
  [21, 11, 11, 1],
];

const finder = once(() => finderOn(MAP));
/** Every open tile of the map can reach every other. */
const routeOf = (from: Vec2, to: Vec2): { path: Vec2[]; cost: number } => finder().find(from, to)!;
const trips = once(() =>
  ENDS.map(([x, y, goalX, goalY]): Trip => {
    const ends = { start: { x, y }, goal: { x: goalX, y: goalY } };
    return { ...ends, ...routeOf(ends.start, ends.goal) };
  }),
);

/** The highest of the landmarks' bounds, and the two routes that give it. */
function bestBound(landmarks: readonly Vec2[], trip: Trip): { legs: Vec2[][]; bound: number; percent: number } {
  return landmarks
    .map((landmark) => {
      const [toStart, toGoal] = [routeOf(landmark, trip.start), routeOf(landmark, trip.goal)];
      const bound = Math.abs(toGoal.cost - toStart.cost);
      return { legs: [toStart.path, toGoal.path], bound, percent: Math.floor((100 * bound) / trip.cost + 1e-9) };
    })
    .reduce((best, other) => (other.bound > best.bound ? other : best));
}

export default defineHandsExercise({
  id: 'place-the-landmarks',
  version: 1,
  title: 'Three landmarks for six trips',
  description:
    'Some ruins with three flags to drag, and six trips to step through. For each trip it shows the cheapest route, ' +
    'the two routes from the flag that gives the highest bound, and how near that bound is to the true cost.',
  schema: v.object({ landmarks: v.pipe(v.array(openTileOn(MAP)), v.length(3)) }),
  initial: {
    landmarks: [
      { x: 9, y: 10 },
      { x: 14, y: 7 },
      { x: 7, y: 13 },
    ],
  },
  worked: {
    landmarks: [
      { x: 1, y: 9 },
      { x: 22, y: 5 },
      { x: 22, y: 12 },
    ],
  },
  cases: trips,
  judge({ landmarks }, trip) {
    const { bound, percent } = bestBound(landmarks, trip);
    if (percent >= WANTED_PERCENT) return null;
    return `The best bound is ${formatCost(bound)}, which is ${percent}% of the true ${formatCost(trip.cost)}. It must reach ${WANTED_PERCENT}%.`;
  },
  View({ state: { landmarks }, set, given: trip }) {
    const { legs, bound, percent } = bestBound(landmarks, trip);
    return (
      <>
        <Stage view={MAP} label="The ruins">
          <Drawing>
            <Terrain map={MAP} />
            <Strands lines={trips().map(({ path }) => path)} color="violet" faint />
            <RouteLine tiles={trip.path} />
            {legs.map((leg) => (
              <RouteLine tiles={leg} color="blue" look="dots" />
            ))}
          </Drawing>
          <FixedEnds map={MAP} journey={trip} />
          {landmarks.map((landmark, index) => (
            <TileHandle
              map={MAP}
              name={`Landmark ${index + 1}`}
              tile={landmark}
              color="blue"
              onMove={(tile) => set({ landmarks: landmarks.with(index, tile) })}
            >
              <FlagMark />
            </TileHandle>
          ))}
        </Stage>
        <Readouts>
          <Readout label="Best bound" color="blue" glyph="dots">
            {formatCost(bound)}
          </Readout>
          <CostReadout label="Truth" cost={trip.cost} />
          <Readout label="Share">{percent}%</Readout>
        </Readouts>
      </>
    );
  },
});
