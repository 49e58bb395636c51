import { createImage, drawSquare, pixelAt, scaleByOneLess, type NewImage } from '../../../lib/raster/internal.ts';
import { testCard } from './sprites.ts';
import { paintPixels } from './triangle.ts';

export type Sampler = 'short' | 'right';
export const SAMPLERS = [
  { value: 'short', label: 'width − 1' },
  { value: 'right', label: 'width' },
] as const;

/** The post's four ways to draw the card: copied, filled, as triangles, and as triangles with u and v stretched. */
export function fourWays(side: number, turned: boolean, sampler: Sampler): NewImage[] {
  const card = testCard(side);
  const copy = turned ? paintPixels(card, (x, y) => pixelAt(card, y, side - 1 - x)) : card;
  const mapped = (end: number): NewImage => {
    const image = createImage(side, side);
    const square = {
      center: { x: side / 2, y: side / 2 },
      side,
      angle: turned ? Math.PI / 2 : 0,
      to: { x: end, y: end },
    };
    drawSquare(image, card, square);
    return image;
  };
  const sampled = (end: number): number => (sampler === 'short' ? scaleByOneLess(end, side) : end);
  return [copy, mapped(1), mapped(sampled(1)), mapped(sampled(1 + 1 / side))];
}

export function isSame(one: NewImage, other: NewImage): boolean {
  return one.data.every((level, at) => level === other.data[at]);
}
