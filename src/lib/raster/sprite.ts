import { rotate, type Vec2 } from '../geometry/index.ts';
import type { RgbaImage } from './image.ts';
import { textureTriangle, type TextureOptions, type TextureVertex } from './texture.ts';

/** `from` and `to` are the texture coordinates of its top left and bottom right. */
export type Square = { center: Vec2; side: number; angle: number; from?: Vec2; to?: Vec2 };

/** Clockwise from the corner that is at the top left before it turns. */
export function squareCorners(square: Square): TextureVertex[] {
  const { center, side, angle, from = { x: 0, y: 0 }, to = { x: 1, y: 1 } } = square;
  return [0, 1, 2, 3].map((corner) => {
    const [right, low] = [corner === 1 || corner === 2, corner > 1];
    const arm = rotate({ x: (right ? side : -side) / 2, y: (low ? side : -side) / 2 }, angle);
    const [u, v] = [(right ? to : from).x, (low ? to : from).y];
    return { x: center.x + arm.x, y: center.y + arm.y, u, v };
  });
}

export function drawSquare(
  image: RgbaImage,
  texture: RgbaImage,
  square: Square,
  options?: TextureOptions,
): void {
  const [a, b, c, d] = squareCorners(square);
  textureTriangle(image, texture, a, b, c, options);
  textureTriangle(image, texture, c, d, a, options);
}
