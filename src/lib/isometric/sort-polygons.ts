import { checkList } from '../checks.ts';
import { comparePolygons, viewOf } from './compare-polygons.ts';
import { LIMITS, refuseExcess } from './limits.ts';
import { planeOf, type Plane, type Polygon } from './polygon.ts';
import { ScreenTree, SPAN_SIZE } from './screen-tree.ts';
import { topologicalSort, type Sorted } from './topological-sort.ts';

function spansOf(planes: readonly Plane[]): Float64Array {
  const spans = new Float64Array(SPAN_SIZE * planes.length);
  planes.forEach(({ corners }, index) => {
    const at = SPAN_SIZE * index;
    spans.fill(Infinity, at, at + 3).fill(-Infinity, at + 3, at + 6);
    for (const { x, y, z } of corners) {
      [x - y, y - z, z - x].forEach((place, ruler) => {
        spans[at + ruler] = Math.min(spans[at + ruler], place);
        spans[at + 3 + ruler] = Math.max(spans[at + 3 + ruler], place);
      });
    }
  });
  return spans;
}

const ascending = (nodes: number[]): number[] => nodes.sort((a, b) => a - b);

/**
 * Orders convex walls and floors at any angle, from back to front. Nothing is cut, so some scenes
 * have no right order: then `cycle` says where. Two polygons that pass through each other are a
 * cycle of two. Overlapping polygons in one plane keep their order, wherever the rest allows it.
 *
 * @throws An `InputError` for a polygon that is not flat and convex, or for more than 250,000
 * polygons or 1,000,000 pairs whose bounds overlap on screen.
 */
export function sortPolygons(polygons: readonly Polygon[]): Sorted {
  checkList('polygons', polygons, LIMITS.polygons);
  const views = Array.from(polygons, (polygon, index) =>
    viewOf(planeOf(`polygons[${index}]`, polygon)),
  );
  const behind = views.map((): number[] => []);
  const level = views.map((): number[] => []);
  const pairs =
    new ScreenTree(spansOf(views)).pairs(LIMITS.polygonOverlaps) ??
    refuseExcess('polygons', LIMITS.polygonOverlaps, 'pairs whose bounds overlap on screen');
  for (let at = 0; at < pairs.length; at += 2) {
    const [earlier, later] = [pairs[at], pairs[at + 1]];
    const verdict = comparePolygons(views[later], views[earlier])?.verdict;
    if (verdict === 'level') level[later].push(earlier);
    if (verdict === 'in front' || verdict === 'crossing') behind[later].push(earlier);
    if (verdict === 'behind' || verdict === 'crossing') behind[earlier].push(later);
  }
  const withTies = topologicalSort(
    behind.map((own, node) => ascending(own.concat(level[node]))),
  );
  // A tie is only a wish, so a cycle counts only if it is still there without them.
  return withTies.cycle ? topologicalSort(behind.map(ascending), withTies.order) : withTies;
}
