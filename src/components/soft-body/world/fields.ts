import * as v from 'valibot';
import { clamp, type Vec2 } from '../../../lib/geometry/index.ts';
import { numberFrom } from '../../kit/state/fields.ts';

export type Range = { schema: v.GenericSchema<unknown, Vec2>; keep: (point: Vec2) => Vec2 };

/** Where a handle may go: the schema of such a point, and the nearest one in whole units. */
export function range(left: number, top: number, right: number, bottom: number): Range {
  return {
    schema: v.object({ x: numberFrom(left, right), y: numberFrom(top, bottom) }),
    keep: ({ x, y }) => ({ x: clamp(Math.round(x), left, right), y: clamp(Math.round(y), top, bottom) }),
  };
}
