import type { JSX } from 'preact';
import { castShadow, type Box } from '../../../lib/isometric/index.ts';
import { AXES, boxOf, faceOf } from '../../../lib/isometric/internal.ts';
import { Block, Sheet } from '../art/blocks.tsx';
import { vec, worldLoop } from '../art/screen.ts';
import { CARPET, FIXTURES, FLOOR, type Kind } from './hall.ts';

/** It shines on the three faces that we see, so their shadows together are the box's. */
const SUN = vec(0.1, 0.55, 1);

function shadowOf(box: Box): string {
  return AXES.map((axis) => worldLoop(castShadow(faceOf(box, axis), faceOf(FLOOR, 'z'), SUN) ?? [])).join('');
}

const tileAt = (x: number, y: number): string => worldLoop(faceOf(boxOf([x, y, 0, x + 1, y + 1, 0]), 'z'));
const CHEQUERS = Array.from({ length: FLOOR.max.y }, (_, y) =>
  Array.from({ length: FLOOR.max.x / 2 }, (_, pair) => tileAt(2 * pair + (y % 2), y)).join(''),
).join('');
/** These fill so little of their boxes that a box's shadow would look wrong. */
const AIRY: Kind[] = ['arch', 'brazier', 'idol'];
const FIXED_SHADOWS = FIXTURES.filter(({ kind }) => !AIRY.includes(kind))
  .map(({ box }) => shadowOf(box))
  .join('');
const BORDERS = [CARPET.min.y + 0.12, CARPET.max.y - 0.2].map((y) =>
  boxOf([CARPET.min.x, y, 0, CARPET.max.x, y + 0.08, 0]),
);

/** Everything stands on it, so it is painted first and takes no part in the sort. */
export function HallFloor({ blocks }: { blocks: readonly Box[] }): JSX.Element {
  return (
    <Block box={FLOOR} tone="paving">
      <path class="iso-chequers" d={CHEQUERS} />
      <Sheet corners={faceOf(CARPET, 'z')} tone="cloth" />
      <path class="iso-glow" d={BORDERS.map((border) => worldLoop(faceOf(border, 'z'))).join('')} />
      <path class="iso-shadow" d={FIXED_SHADOWS + blocks.map(shadowOf).join('')} />
    </Block>
  );
}
