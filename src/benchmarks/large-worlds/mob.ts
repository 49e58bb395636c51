import { createScene, type Actor, type Box } from '../../lib/isometric/index.ts';
import { boxAround, boxOf } from '../../lib/isometric/internal.ts';
import { createRandom } from '../../lib/random/index.ts';
import type { Suite, Trial } from '../benchmark.ts';
import { trialOf } from './world-suite.ts';

const ACTORS_A_TILE = 4;

function placing(count: number, shapeOf: (actor: Actor) => Actor | Box): Trial {
  const [random, side] = [createRandom(count), Math.sqrt(count / ACTORS_A_TILE)];
  const scene = createScene([boxOf([-1, -1, -1, side + 1, side + 1, 0])]);
  const mob = Array.from({ length: count }, () =>
    shapeOf({ position: { x: side * random(), y: side * random(), z: 0 }, radius: 0.3, height: 1 }),
  );
  return trialOf(
    () => scene.place(mob),
    (pieces) => count + 1 - new Set(pieces.map(({ index }) => index)).size,
  );
}

export const MOB_SUITE: Suite<number> = {
  id: 'mob',
  title: 'Growth with the size of a mob',
  about: `Actors that walk through one another, ${ACTORS_A_TILE} to a tile, so each overlaps four or five others. Both kinds are checked only for losing nobody.`,
  query: 'frame',
  sizeLabel: 'Actors',
  tolerance: 0,
  contenders: [
    { name: 'cylinders', kind: 'ours', prepare: (count) => placing(count, (actor) => actor) },
    { name: 'their boxes', kind: 'baseline', prepare: (count) => placing(count, boxAround) },
  ],
  cases: [30, 100, 300, 1000, 3000].map((size) => ({
    name: `${size} actors`,
    size,
    load: () => ({ input: size, expected: [0] }),
  })),
};
