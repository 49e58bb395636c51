import { gridProblem, traceSearch, type SearchTrace } from '../../../lib/pathfinding/internal.ts';
import type { Journey } from './scene.ts';
import { LAKELAND } from './scenes.ts';
import { rulesFor } from './terrain.ts';

export const LAKELAND_JOURNEY: Journey = { start: { x: 4, y: 9 }, goal: { x: 34, y: 10 } };
export const HIGHEST_WEIGHT = 4;
export const WEIGHT_STEP = 0.05;

/** `excess` is in percent of the cheapest cost. */
export type WeightResult = { weight: number; takes: number; excess: number };

const rules = rulesFor(LAKELAND);

export function searchWithWeight(weight: number): SearchTrace<number> {
  return traceSearch(gridProblem(rules, LAKELAND_JOURNEY.start, LAKELAND_JOURNEY.goal, { weight }));
}

/** Every position of the slider. The article runs this while it builds. */
export function sweepWeights(): WeightResult[] {
  const cheapest = searchWithWeight(0).route?.cost ?? NaN;
  return Array.from({ length: Math.round(HIGHEST_WEIGHT / WEIGHT_STEP) + 1 }, (_, index) => {
    const weight = Number((index * WEIGHT_STEP).toFixed(2));
    const { taken, route } = searchWithWeight(weight);
    return { weight, takes: taken.length, excess: Number((100 * ((route?.cost ?? NaN) / cheapest - 1)).toFixed(2)) };
  });
}
