import { rotate, type Vec2 } from '../geometry/index.ts';

/** In leg lengths: the ankle above the sole, and the heel behind and the toe ahead of it. */
export const ANKLE_HEIGHT = 0.07;
export const HEEL = -0.05;
export const TOE = 0.16;

/** `pitch` raises the toe. `facing` is 1 for right and −1 for left, and is between them in a turn. */
export type Foot = { ankle: Vec2; pitch: number; facing: number };

/** Where a flat foot stands: its sole's point under the ankle. */
export type Footprint = { place: Vec2; pitch: number; facing: number };

/** From the ankle to a point along the sole. */
function toSole(along: number, pitch: number, facing: number): Vec2 {
  const { x, y } = rotate({ x: along, y: -ANKLE_HEIGHT }, pitch);
  return { x: facing * x, y };
}

export function solePoint({ ankle, pitch, facing }: Foot, along: number): Vec2 {
  const { x, y } = toSole(along, pitch, facing);
  return { x: ankle.x + x, y: ankle.y + y };
}

// #region pivot
/** Rocks a planted foot back on its heel, or forward on its toe. */
export function pivot(print: Footprint, roll: number): Foot {
  const { place, facing } = print;
  const along = roll > 0 ? HEEL : TOE;
  // This point of the sole stays where it was put.
  const contact = {
    x: place.x + facing * along * Math.cos(print.pitch),
    y: place.y + along * Math.sin(print.pitch),
  };
  // The ankle swings round it.
  const pitch = print.pitch + roll;
  const arm = toSole(along, pitch, facing);
  const ankle = { x: contact.x - arm.x, y: contact.y - arm.y };
  return { ankle, pitch, facing };
}
// #endregion
