// A yard of square tiles with scattered pillars. Every size has the same corner, where all the action is.
import type { Sector, Wall } from '../../lib/collisions/index.ts';
import { edgesOf, type Vec2 } from '../../lib/geometry/index.ts';
import { hashToUnit } from '../../lib/random/index.ts';

export const SIZES = [1000, 3000, 10_000, 30_000, 100_000];

export const isPillar = (x: number, y: number): boolean => hashToUnit(x * 4099 + y) < 0.25;

/** Tiles in rings round the corner, so that a longer list begins with every shorter one. */
function* tiles(): Generator<Vec2> {
  for (let ring = 0; ; ring++) {
    for (let along = 0; along < ring; along++)
      yield* [
        { x: ring, y: along },
        { x: along, y: ring },
      ];
    yield { x: ring, y: ring };
  }
}

function firstTiles(count: number, keeps: (x: number, y: number) => boolean): Vec2[] {
  const kept = [];
  for (const tile of tiles()) if (keeps(tile.x, tile.y) && kept.push(tile) === count) break;
  return kept;
}

const squareAt = ({ x, y }: Vec2): Vec2[] => [
  { x, y },
  { x: x + 1, y },
  { x: x + 1, y: y + 1 },
  { x, y: y + 1 },
];

export function yardSectors(count: number): Sector[] {
  return firstTiles(count, () => true).map((tile) => ({
    polygon: squareAt(tile),
    floor: isPillar(tile.x, tile.y) ? 5 : 0,
  }));
}

export function yardWalls(count: number): Wall[] {
  return firstTiles(count / 4, isPillar).flatMap((tile) => edgesOf(squareAt(tile)));
}

/** The middles of open tiles in the busy corner, each with a heading. */
export function yardPlaces(count: number): { place: Vec2; heading: Vec2 }[] {
  const isFree = (x: number, y: number): boolean => x > 3 && y > 3 && (x + y) % 2 === 0 && !isPillar(x, y);
  return firstTiles(count, isFree).map(({ x, y }, index) => ({
    place: { x: x + 0.5, y: y + 0.5 },
    heading: { x: Math.cos(index), y: Math.sin(index) },
  }));
}

/** How far a point is from the nearest pillar, up to 1. It asks no wall or sector. */
export function gapToPillars({ x, y }: Vec2): number {
  let gap = 1;
  for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
    for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
      const [dx, dy] = [Math.max(column - x, 0, x - column - 1), Math.max(row - y, 0, y - row - 1)];
      if (isPillar(column, row)) gap = Math.min(gap, Math.hypot(dx, dy));
    }
  }
  return gap;
}
