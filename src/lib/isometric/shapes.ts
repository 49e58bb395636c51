import { copy3, type Vec3 } from '../geometry/index.ts';

/** A box along the axes. It may be flat on one of them: a wall or a floor. */
export type Box = {
  /** The corner farthest from the camera. */
  min: Vec3;
  /** The corner nearest to the camera. */
  max: Vec3;
};

/** An upright cylinder. */
export type Actor = {
  /** The middle of its base. */
  position: Vec3;
  /** More than zero. */
  radius: number;
  /** Zero or more. */
  height: number;
};

/** One thing to draw: a whole box, or a part of one. */
export type Piece = {
  /** Which of the given boxes it comes from. */
  index: number;
  /** The space that it fills. A box's pieces fill that box exactly. */
  box: Box;
  /** Present only on a part. Clip the whole box's sprite to this part's outline. */
  cut?: true;
};

/**
 * The size in pixels of the diamond that one unit of floor makes, such as 64 by 32.
 * One unit of z rises by `height` pixels, so a sprite that rises by h is h / `height` units tall.
 */
export type Tile = {
  /** From the left corner to the right one. */
  width: number;
  /** From the far corner to the near one. */
  height: number;
};

export const AXES = ['x', 'y', 'z'] as const;
export type Axis = (typeof AXES)[number];

/** From the min corner's three numbers, then the max corner's. */
export function boxOf([x0, y0, z0, x1, y1, z1]: readonly number[]): Box {
  return { min: { x: x0, y: y0, z: z0 }, max: { x: x1, y: y1, z: z1 } };
}

export function boxAround({ position: { x, y, z }, radius, height }: Actor): Box {
  return boxOf([x - radius, y - radius, z, x + radius, y + radius, z + height]);
}

/** The side of a box that faces the camera along one axis. */
export function faceOf({ min, max }: Box, axis: Axis): Vec3[] {
  const [a, b] = [1, 2].map((turn) => AXES[(AXES.indexOf(axis) + turn) % 3]);
  const [low, high] = [copy3(min), copy3(max)];
  return [
    high,
    { ...high, [a]: min[a] },
    { ...low, [axis]: max[axis] },
    { ...high, [b]: min[b] },
  ];
}

/** The axes on which a box shows a face: all three, or just one if it is flat. */
export function shownAxes({ min, max }: Box): readonly Axis[] {
  const flat = AXES.find((axis) => min[axis] === max[axis]);
  return flat ? [flat] : AXES;
}
