/**
 * Cheapest paths: a fast finder for tile maps, and a plain A* for any graph.
 *
 * @module moving-parts/pathfinding
 */
export { aStar, aStarSteps } from './search-any-graph.ts';
export { createPathfinder, type Pathfinder, type PathfinderOptions } from './pathfinder.ts';
export type { Route, SearchProblem, SearchStep, Visit } from './search-problem.ts';
export type { TerrainCost } from './grid-rules.ts';
