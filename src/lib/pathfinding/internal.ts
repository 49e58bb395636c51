export { routeTo, runSearch } from './a-star.ts';
export { gridProblem, leastCost, octileDistance } from './grid-problem.ts';
export { createGridRules, DIRECTIONS, type GridRules } from './grid-rules.ts';
export { createGridSearch, type GridSearch } from './grid-search.ts';
export { countComparisons, recordLastPush, stopAtFirstTouch } from './naive.ts';
export { createHeap, createSortedArray, type QueueMaker } from './queues.ts';
export {
  movablePieces,
  isSolvable,
  PUZZLE_GUESSES,
  puzzleProblem,
  scramble,
  slide,
  SOLVED,
} from './sliding-puzzle.ts';
export { searchAfter, traceSearch, type SearchMoment, type SearchTrace } from './trace.ts';
export { farApart, largestRegion } from './regions.ts';
export { BestGuide } from './best-guide.ts';
export { flowField } from './flow-field.ts';
export { GridFinder } from './grid-finder.ts';
export { JumpSearch } from './jump-search.ts';
export { tiedRoutes } from './symmetry.ts';
export { withPad } from './teleporters.ts';
export { JumpStops } from './jump-stops.ts';
