import type { Lap } from './run-race.ts';
import { COUNTS, METHODS, type Looks } from './scene.ts';

/** For each set of looks, each method's work and frames a second at each count. `bench/record-race.ts` writes it. */
export type RecordedRaces = Record<string, Record<string, number[][] | undefined> | undefined>;

export function nameOf({ rotation, outlines, animation }: Looks): string {
  return (
    [rotation && 'rotation', outlines && 'outlines', animation && 'animation'].filter(Boolean).join(' ') || 'plain'
  );
}

export function recordedLaps(races: RecordedRaces, looks: Looks): Lap[] {
  return METHODS.flatMap(({ name: method }) =>
    (races[nameOf(looks)]?.[method] ?? []).map(([work, rate], at) => ({
      method,
      count: COUNTS[at],
      work,
      interval: 1000 / rate,
    })),
  );
}
