import type { Vec2 } from '../../../lib/geometry/index.ts';
import { createRandom } from '../../../lib/random/index.ts';

export const YARD = { width: 100, height: 50 };

export function crowdOf(count: number, radius: number): { centers: Vec2[]; boxes: Float64Array } {
  const random = createRandom(5);
  const centers = Array.from({ length: count }, () => ({
    x: radius + random() * (YARD.width - 2 * radius),
    y: radius + random() * (YARD.height - 2 * radius),
  }));
  return {
    centers,
    boxes: Float64Array.from(centers.flatMap(({ x, y }) => [x - radius, y - radius, x + radius, y + radius])),
  };
}
