// Parts for the schema of what a reader's function returns.
import * as v from 'valibot';
import { numberFrom } from '../kit/state/fields.ts';

/** Small enough to draw, and never NaN. */
export const NUMBER = numberFrom(-1e9, 1e9);
export const POINT = v.object({ x: NUMBER, y: NUMBER });

/** The length is checked first, so a huge list is refused before its items are read. */
export function listOf<Item>(item: v.GenericSchema<unknown, Item>, most = 2000): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    v.custom<unknown>((list) => Array.isArray(list) && list.length <= most),
    v.array(item),
  );
}
