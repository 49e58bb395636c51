import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { useRun, useRunState } from '../../kit/clock/use-run.ts';
import { useFigure } from '../../kit/figure-context.ts';
import type { Lap } from './run-race.ts';
import type { Looks, Method } from './scene.ts';

export type Race = { running: boolean; method: Method | null; laps: Lap[]; missing: Method[] };

const STOPPED = { running: false, method: null };
const NOT_RUN: Race = { ...STOPPED, laps: [], missing: [] };

/** The times belong to one browser and one set of looks, so they stay out of the figure's state and links. */
export function useRace(arena: RefObject<HTMLElement>, looks: Looks): { race: Race; toggle: () => void } {
  const { tell } = useFigure();
  const heat = useRun(() => ({ stopper: new AbortController() }), [looks.rotation, looks.outlines, looks.animation]);
  const [race, setRace] = useRunState(NOT_RUN, [heat]);
  useEffect(() => () => heat.stopper.abort(), [heat]);

  async function run(signal: AbortSignal): Promise<void> {
    let latest = NOT_RUN;
    const report = (news: Partial<Race>): void => {
      if (!signal.aborted) setRace((latest = { ...latest, ...news }));
    };
    report({ running: true });
    try {
      const { runRace } = await import('./run-race.ts');
      if (!arena.current) return;
      await runRace(
        arena.current,
        looks,
        {
          start: (method) => report({ method }),
          lap: (lap) => report({ laps: [...latest.laps, lap] }),
          missing: (method) => report({ missing: [...latest.missing, method] }),
        },
        signal,
      );
    } catch (error) {
      tell(`The race could not run: ${String(error)}`);
    } finally {
      report(STOPPED);
    }
  }

  function toggle(): void {
    heat.stopper.abort();
    if (race.running) return setRace({ ...race, ...STOPPED });
    heat.stopper = new AbortController();
    void run(heat.stopper.signal);
  }
  return { race, toggle };
}
