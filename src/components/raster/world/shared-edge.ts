import type { Vec2 } from '../../../lib/geometry/index.ts';
import { createImage, EVERY_EDGE, isTopLeft, NO_EDGE, plainFill } from '../../../lib/raster/internal.ts';
import { colored } from './triangle.ts';

export const GRID = { width: 21, height: 12 };
const RULES = { both: EVERY_EDGE, neither: NO_EDGE, 'top-left': isTopLeft };
export type Rule = keyof typeof RULES;
export type Owner = 'first' | 'second' | 'both' | 'gap' | null;

/** The ends of the shared edge stay in these columns, so the two triangles never fold over each other. */
export const END_COLUMNS = { least: 5.5, most: 15.5 };

export function pairOf(top: number, bottom: number): Vec2[][] {
  const ends = [
    { x: top, y: 1.5 },
    { x: bottom, y: 10.5 },
  ];
  return [
    [...ends, { x: 1.2, y: 6.1 }],
    [...ends, { x: 19.8, y: 5.9 }],
  ];
}

/** Who draws each pixel. A gap is one that the two would both claim, and neither does. */
export function ownersOf(pair: Vec2[][], rule: Rule): Owner[] {
  const cover = (name: Rule): Uint8ClampedArray[] =>
    pair.map((corners) => {
      const image = createImage(GRID.width, GRID.height);
      plainFill(
        image,
        ...colored(corners, [
          [0, 0, 0],
          [0, 0, 0],
          [0, 0, 0],
        ]),
        RULES[name],
      );
      return image.data.filter((_, at) => at % 4 === 3);
    });
  const [first, second] = cover(rule);
  const [mostFirst, mostSecond] = cover('both');
  return Array.from(first, (_, at) => {
    if (first[at]) return second[at] ? 'both' : 'first';
    if (second[at]) return 'second';
    // The ends of the edge are on the outline too, where a pixel belongs to the next triangle along.
    const isEnd = pair[0].some(({ x, y }) => (y - 0.5) * GRID.width + x - 0.5 === at);
    return mostFirst[at] && mostSecond[at] && !isEnd ? 'gap' : null;
  });
}
