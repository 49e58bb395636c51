import { clamp } from '../../../lib/geometry/index.ts';

export const WORLD_WIDTH = 11;
export const KNOTS = 7;
export const HIGHEST_KNOT = 1.1;
const TREAD = 0.46;

export type Landscape = { heights: number[]; stairs: boolean };

export const knotX = (index: number): number => 0.5 + (index * (WORLD_WIDTH - 1)) / (KNOTS - 1);

export const LANDSCAPES = {
  hills: { heights: [0.1, 0.2, 0.85, 0.35, 0.15, 0.7, 0.75], stairs: false },
  flat: { heights: [0, 0, 0, 0, 0, 0, 0], stairs: false },
  temple: { heights: [0, 0, 0.55, 1.1, 1.1, 0, 0], stairs: true },
  waves: { heights: [0, 1.1, 0, 1.1, 0, 1.1, 0], stairs: false },
  battlements: { heights: [1.1, 0, 1.1, 0, 1.1, 0, 1.1], stairs: true },
} satisfies Record<string, Landscape>;

/** Through the knots, by smooth hills or by flights of stairs. It is level past the ends. */
export function groundOf({ heights, stairs }: Landscape): (x: number) => number {
  return (x) => {
    const along = stairs ? (Math.floor(x / TREAD) + 0.5) * TREAD : x;
    const place = clamp((along - knotX(0)) / (knotX(1) - knotX(0)), 0, KNOTS - 1);
    const index = Math.min(Math.floor(place), KNOTS - 2);
    const t = place - index;
    return heights[index] + (heights[index + 1] - heights[index]) * (stairs ? t : t * t * (3 - 2 * t));
  };
}

/** One flight, going up to the right from x = 0. */
export function stairsOf(rise: number, count = 8): (x: number) => number {
  return (x) => rise * clamp(Math.floor(x / TREAD), 0, count);
}
