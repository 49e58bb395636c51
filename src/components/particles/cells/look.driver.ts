import { clamp } from '../../../lib/geometry/index.ts';
import type { Effect } from '../../../lib/particles/index.ts';
import type { CellExports } from '../../kit/cell/cell-definition.ts';
import { readerFunction } from '../../kit/cell/reader-function.ts';
import { FIRE } from '../world/effects.ts';

const FIELDS = ['size', 'alpha', 'red', 'green', 'blue'] as const;
type Look = Record<(typeof FIELDS)[number], number>;

/** Samples the function into lists over life, so that the effect stays plain data. */
export function drive(exports: CellExports, { life }: { life: number }): Effect {
  const look = readerFunction<[number], Look>(exports, 'look', {
    expected: `an object of five numbers: ${FIELDS.join(', ')}`,
    accepts: (result): result is Look => FIELDS.every((field) => Number.isFinite((result as Look | null)?.[field])),
  });
  const looks = Array.from({ length: 32 }, (_, at) => look(at / 31));
  const hex = (share: number): string =>
    Math.round(255 * clamp(share, 0, 1))
      .toString(16)
      .padStart(2, '0');
  const lists = {
    size: looks.map(({ size }) => clamp(size, 0, 80)),
    alpha: looks.map(({ alpha }) => clamp(alpha, 0, 1)),
    color: looks.map(({ red, green, blue }) => `#${hex(red)}${hex(green)}${hex(blue)}`),
  };
  return { emitters: [{ ...FIRE, ...lists, life: [life / 2, life] }] };
}
