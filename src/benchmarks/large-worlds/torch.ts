import { lerp, type Vec2 } from '../../lib/geometry/index.ts';
import { createVisibility, visibilityPolygon } from '../../lib/isometric/index.ts';
import type { Suite, Trial } from '../benchmark.ts';
import { trialOf, worldSuite } from './world-suite.ts';
import { isPillar, SIZES, yardPlaces, yardWalls } from './yard.ts';

const REACH = 8;
const TORCH = yardPlaces(60)[59].place;
const SAMPLES = 200;

/** Light to the middle of an edge of the lit polygon must not have come through a pillar. */
function shining(light: () => Vec2[]): Trial {
  const isDeepInPillar = ({ x, y }: Vec2): boolean =>
    [-1e-6, 1e-6].every((dx) => [-1e-6, 1e-6].every((dy) => isPillar(Math.floor(x + dx), Math.floor(y + dy))));
  const isBlocked = (target: Vec2): boolean =>
    Array.from({ length: SAMPLES }, (_, at) => lerp(TORCH, target, at / SAMPLES)).some(isDeepInPillar);
  return trialOf(
    light,
    (lit) => Number(lit.length < 3) + lit.filter((corner, at) => isBlocked(lerp(corner, lit.at(at - 1)!, 0.5))).length,
  );
}

export const TORCH_SUITE: Suite<number> = worldSuite(
  {
    id: 'torch',
    title: 'A torch among ever more walls',
    about: `What a torch lights within ${REACH} tiles, in an ever larger yard of pillars. The plain call must look at every wall.`,
    query: 'torch',
    sizeLabel: 'Walls',
  },
  SIZES,
  [
    'createVisibility',
    (size) => {
      const visibility = createVisibility(yardWalls(size));
      return shining(() => visibility.polygon(TORCH, REACH));
    },
  ],
  [
    'visibilityPolygon',
    (size) => {
      const walls = yardWalls(size);
      return shining(() => visibilityPolygon(TORCH, walls, REACH));
    },
  ],
);
