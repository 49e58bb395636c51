import type { Vec2 } from '../../../lib/geometry/index.ts';
import { tileAt } from '../../../lib/maps/internal.ts';
import { largestRegion } from '../../../lib/pathfinding/internal.ts';
import { createRandom, randomBelow } from '../../../lib/random/index.ts';
import { polyline } from '../../kit/stage/path-text.ts';
import { cornersOf } from './corners.ts';
import { dryShod, finderOn } from './finders.ts';
import { landscape } from './landscape.ts';

export const COUNTRY = landscape(320, 180);

const finder = finderOn(COUNTRY, { method: 'jump', cost: dryShod });
const mainland = largestRegion(finder.rules);
const random = createRandom(5);
export const SCOUTS = Array.from({ length: 200 }, () =>
  tileAt(COUNTRY, mainland[randomBelow(random, mainland.length)]),
);

/** One search for each scout. The routes come back as one path's text, which is cheap to pass from a worker. */
export function routesTo(goal: Vec2): string {
  // The goal may be out in a lake. The scouts share a shore, so one of them finds the place for all.
  const meeting = finder.findNearest(SCOUTS[0], goal).path.at(-1) ?? goal;
  return SCOUTS.map((scout) => polyline(cornersOf(finder.find(scout, meeting)?.path ?? []))).join('');
}
