export { routeTo, runSearch } from './a-star.ts';
export { gridProblem, octileDistance, type GridProblemOptions } from './grid-problem.ts';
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
