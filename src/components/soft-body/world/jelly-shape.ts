import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { SoftBody } from '../../../lib/soft-body/index.ts';
import { samples } from './mesh.ts';

/** Closed loops, to be drawn smooth. */
export type JellyShape = Record<'skin' | 'core' | 'gloss' | 'bubbles' | 'cheeks' | 'face' | 'glints', Vec2[][]>;

/** The features of a jelly at rest, with y down. They are only points of the material, so they bend with it. */
export function restJelly(width: number, height: number): JellyShape {
  const at = (x: number, y: number): Vec2 => ({ x: x * width, y: y * height });
  const oval = (x: number, y: number, across: number, down = across): Vec2[] =>
    samples(6, (turn) =>
      at(x + (across * Math.cos(2 * Math.PI * turn) * height) / width, y + down * Math.sin(2 * Math.PI * turn)),
    ).slice(1);

  // Smoothing cuts each corner, as far as half-way to the next point.
  function box(inset: number): Vec2[] {
    const [left, top] = [(inset * height) / width, inset];
    const along = [0, 0.17, 0.28, 0.39, 0.5, 0.61, 0.72, 0.83];
    const down = [0, 0.25, 0.42, 0.58, 0.75];
    const inside = (x: number, y: number): Vec2 => at(left + x * (1 - 2 * left), top + y * (1 - 2 * top));
    return [
      ...along.map((x) => inside(x, 0)),
      ...down.map((y) => inside(1, y)),
      ...along.map((x) => inside(1 - x, 1)),
      ...down.map((y) => inside(0, 1 - y)),
    ];
  }
  const loop = (...pairs: number[][]): Vec2[] => pairs.map(([x, y]) => at(x, y));
  return {
    skin: [box(0)],
    core: [box(0.09)],
    gloss: [
      loop(
        [0.05, 0.34],
        [0.045, 0.07],
        [0.2, 0.06],
        [0.38, 0.07],
        [0.38, 0.12],
        [0.2, 0.125],
        [0.09, 0.14],
        [0.085, 0.34],
      ),
      oval(0.44, 0.092, 0.045, 0.03),
    ],
    bubbles: [oval(0.84, 0.24, 0.055), oval(0.76, 0.17, 0.028), oval(0.15, 0.79, 0.045), oval(0.87, 0.78, 0.03)],
    cheeks: [oval(0.265, 0.61, 0.085, 0.05), oval(0.735, 0.61, 0.085, 0.05)],
    face: [
      oval(0.35, 0.47, 0.06, 0.08),
      oval(0.65, 0.47, 0.06, 0.08),
      loop([0.43, 0.57], [0.5, 0.61], [0.57, 0.57], [0.55, 0.69], [0.45, 0.69]),
    ],
    glints: [oval(0.339, 0.443, 0.022), oval(0.639, 0.443, 0.022)],
  };
}

/** Points on the smoothed outline: half-way along each side, and where it passes each corner. */
export function skinOf({ skin: [loop] }: JellyShape): Vec2[] {
  return loop.flatMap((point, i) => {
    const [before, after] = [loop[(i || loop.length) - 1], loop[(i + 1) % loop.length]];
    const middle = { x: (point.x + after.x) / 2, y: (point.y + after.y) / 2 };
    const isCorner = before.x !== after.x && before.y !== after.y;
    const cut = { x: (before.x + 6 * point.x + after.x) / 8, y: (before.y + 6 * point.y + after.y) / 8 };
    return isCorner ? [cut, middle] : [middle];
  });
}

export function followJelly(body: SoftBody, shape: JellyShape): () => JellyShape {
  const parts = Object.entries(shape).map(([name, loops]) => [name, loops.map((loop) => body.follow(loop))] as const);
  return () => Object.fromEntries(parts.map(([name, loops]) => [name, loops.map((loop) => loop())])) as JellyShape;
}
