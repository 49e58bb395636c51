import { distance } from '../../lib/geometry/index.ts';
import {
  createRouter,
  createTraffic,
  findRoute,
  laneGraph,
  type Anchor,
  type LaneRoute,
  type Link,
  type Road,
} from '../../lib/roads/index.ts';
import type { Benchmark, Trial } from '../benchmark.ts';
import { trialOf, worldSuite } from '../large-worlds/world-suite.ts';

const BLOCK = 100;
const LANES = { in: 1, out: 1 };
const SIZES = [25, 49, 100, 225, 400];
const CARS = 50;
const CAR_WIDTH = 2;

/** A square town of crossings. Stops 0 and 1 stand outside one corner, three blocks apart. */
function townOf(crossings: number): Link[] {
  const side = Math.sqrt(crossings);
  const idAt = (column: number, row: number): number => 2 + row * side + column;
  const anchors: Anchor[] = [
    { id: 0, kind: 'stop', x: -BLOCK, y: 0, heading: 0, arms: [LANES] },
    { id: 1, kind: 'stop', x: 2 * BLOCK, y: -BLOCK, heading: Math.PI / 2, arms: [LANES] },
  ];
  const roads: Road[] = [];
  const join = (anchor: number, arm: number, other: number, otherArm: number): number =>
    roads.push({ id: roads.length, from: { anchor, arm }, to: { anchor: other, arm: otherArm } });
  join(0, 0, idAt(0, 0), 2);
  join(1, 0, idAt(2, 0), 3);
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const id = idAt(column, row);
      anchors.push({
        id,
        kind: 'crossing',
        x: column * BLOCK,
        y: row * BLOCK,
        heading: 0,
        arms: [LANES, LANES, LANES, LANES],
      });
      if (column > 0) join(id - 1, 0, id, 2);
      if (row > 0) join(id - side, 1, id, 3);
    }
  }
  return laneGraph({ anchors, roads });
}

function routing(size: number, prepare: (links: Link[]) => () => LaneRoute | null): Trial {
  const links = townOf(size);
  return trialOf(prepare(links), (route) => {
    const way = route?.links.map((index) => links[index]) ?? [];
    const joinsStops = way[0]?.origin === 0 && way.at(-1)?.destination === 1;
    return Number(!joinsStops) + way.slice(1).filter(({ from }, before) => from !== way[before].to).length;
  });
}

function driving(size: number): Trial {
  const traffic = createTraffic(townOf(size), { vehicle: { width: CAR_WIDTH } });
  const state = traffic.step(traffic.start({ seed: 1, demand: 0, roamers: CARS }), 5);
  return trialOf(
    () => traffic.poses(traffic.step(state, 1 / 60)),
    (poses) =>
      Number(poses.length < CARS / 2) +
      poses.filter((a) => poses.some((b) => a !== b && distance(a, b) < CAR_WIDTH)).length,
  );
}

export default {
  suites: () => [
    worldSuite(
      {
        id: 'routes',
        title: 'A short route in an ever larger town',
        about: 'The same trip past three crossings. The plain call measures every lane first.',
        query: 'route',
        sizeLabel: 'Crossings',
      },
      SIZES,
      [
        'createRouter',
        (size) =>
          routing(size, (links) => {
            const router = createRouter(links);
            return () => router.find(0, 1);
          }),
      ],
      ['findRoute', (size) => routing(size, (links) => () => findRoute(links, 0, 1))],
    ),
    worldSuite(
      {
        id: 'traffic',
        title: 'Traffic in an ever larger town',
        about: `One step of up to ${CARS} roaming cars, and their places to draw. In a larger town they meet less often.`,
        query: 'frame',
        sizeLabel: 'Crossings',
      },
      // Traffic refuses the largest town, whose lanes are too long in all.
      SIZES.slice(0, -1),
      ['traffic.step', driving],
    ),
  ],
} satisfies Benchmark<number>;
