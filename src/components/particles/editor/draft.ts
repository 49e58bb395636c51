import * as v from 'valibot';
import type { Effect } from '../../../lib/particles/index.ts';
import { capacityOf, tidyEffect, type FullEmitter } from '../../../lib/particles/internal.ts';

const MOST_EMITTERS = 6;
const MOST_PARTICLES = 20_000;
/** The pixels to paint in a frame. Past this the page would crawl. */
const MOST_PAINT = 4e6;

export type Draft = { emitters: FullEmitter[] };

/** Why the editor cannot show an effect that the library accepts, or null. */
export function misfitOf({ emitters }: Draft): string | null {
  const total = (cost: (emitter: FullEmitter) => number): number =>
    emitters.reduce((sum, emitter) => sum + capacityOf(emitter) * cost(emitter), 0);
  if (emitters.length < 1 || emitters.length > MOST_EMITTERS)
    return `The editor holds from 1 to ${MOST_EMITTERS} emitters.`;
  if (total(() => 1) > MOST_PARTICLES) return `The editor holds at most ${MOST_PARTICLES} particles.`;
  const area = ({ size }: FullEmitter): number =>
    size.reduce((sum, width) => sum + (0.8 * width * width) / size.length, 0);
  return total(area) > MOST_PAINT
    ? 'That is more paint than the editor can draw in a frame. Use fewer or smaller particles.'
    : null;
}

/** The library's own checks, so that a link can hold nothing that a file could not. */
export const DRAFT: v.GenericSchema<unknown, Draft> = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      const draft = tidyEffect(dataset.value as Effect);
      if (!misfitOf(draft)) return draft;
    } catch {
      // Reported below, as any damaged link is.
    }
    addIssue();
    return NEVER;
  }),
);
