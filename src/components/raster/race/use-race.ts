import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useFigure } from '../../kit/figure-context.ts';
import type { Lap } from './run-race.ts';
import type { Looks, Method } from './scene.ts';

export type Race = { running: boolean; method: Method | null; laps: Lap[]; missing: Method[] };

const NOT_RUN: Race = { running: false, method: null, laps: [], missing: [] };

/** The times belong to one browser and one set of looks, so they stay out of the figure's state and links. */
export function useRace(arena: RefObject<HTMLElement>, looks: Looks): { race: Race; toggle: () => void } {
  const { resets, tell } = useFigure();
  const [race, setRace] = useState(NOT_RUN);
  const current = useRef<AbortController | null>(null);
  useEffect(
    () => () => {
      current.current?.abort();
      setRace(NOT_RUN);
    },
    [resets, looks.rotation, looks.outlines, looks.animation],
  );
  const finish = (): void => setRace((before) => ({ ...before, running: false, method: null }));

  async function run(signal: AbortSignal): Promise<void> {
    setRace({ ...NOT_RUN, running: true });
    try {
      const { runRace } = await import('./run-race.ts');
      if (!arena.current) return;
      await runRace(
        arena.current,
        looks,
        {
          start: (method) => setRace((before) => ({ ...before, method })),
          lap: (lap) => setRace((before) => ({ ...before, laps: [...before.laps, lap] })),
          missing: (method) => setRace((before) => ({ ...before, missing: [...before.missing, method] })),
        },
        signal,
      );
    } catch (error) {
      tell(`The race could not run: ${String(error)}`);
    } finally {
      if (!signal.aborted) finish();
    }
  }

  function toggle(): void {
    current.current?.abort();
    if (race.running) return finish();
    current.current = new AbortController();
    void run(current.current.signal);
  }
  return { race, toggle };
}
