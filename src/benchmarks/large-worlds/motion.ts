import { createLevel, createWalls, moveCircle, type Body, type Walls } from '../../lib/collisions/index.ts';
import { scale, type Vec2 } from '../../lib/geometry/index.ts';
import type { Suite, Trial } from '../benchmark.ts';
import { trialOf, worldSuite } from './world-suite.ts';
import { gapToPillars, SIZES, yardPlaces, yardSectors, yardWalls } from './yard.ts';

const RADIUS = 0.3;
const isInPillar = (center: Vec2): boolean => gapToPillars(center) < RADIUS - 1e-6;

function rolling(move: Walls['moveCircle']): Trial {
  const balls = yardPlaces(20);
  return trialOf(
    () => balls.map(({ place, heading }) => move({ center: place, radius: RADIUS }, scale(heading, 60), 1 / 60)),
    (moves) => moves.filter(({ center }) => isInPillar(center)).length,
  );
}

function walking(size: number): Trial {
  const [level, walkers] = [createLevel(yardSectors(size)), yardPlaces(100)];
  const intents = walkers.map(({ heading }) => ({ move: scale(heading, 3) }));
  const still = { x: 0, y: 0, z: 0 };
  let bodies = walkers.map(({ place }): Body => ({
    position: { ...place, z: 0 },
    velocity: still,
    radius: RADIUS,
    height: 1,
  }));
  // After half a second many are sliding along a pillar or one another.
  for (let frame = 0; frame < 30; frame++) bodies = level.step(bodies, intents, 1 / 60);
  return trialOf(
    () => level.step(bodies, intents, 1 / 60),
    (moved) => moved.filter(({ position }) => position.z !== 0 || isInPillar(position)).length,
  );
}

export const MOTION_SUITES: Suite<number>[] = [
  worldSuite(
    {
      id: 'walls',
      title: 'Growth with the number of walls',
      about:
        'The same 20 quick balls, in one corner of an ever larger yard of pillars. The plain call must look at every wall.',
      query: 'frame',
      sizeLabel: 'Walls',
    },
    SIZES,
    [
      'createWalls',
      (size) => {
        const walls = createWalls(yardWalls(size));
        return rolling((circle, velocity, dt) => walls.moveCircle(circle, velocity, dt));
      },
    ],
    [
      'moveCircle',
      (size) => {
        const walls = yardWalls(size);
        return rolling((circle, velocity, dt) => moveCircle(circle, velocity, dt, walls));
      },
    ],
  ),
  worldSuite(
    {
      id: 'sectors',
      title: 'Growth with the size of a level',
      about:
        'The same 100 walkers, in one corner of an ever larger level of square sectors. A quarter of those are pillars.',
      query: 'frame',
      sizeLabel: 'Sectors',
    },
    SIZES,
    ['level.step', walking],
  ),
];
