import { useMemo } from 'preact/hooks';
import { useJob } from '../../kit/jobs/use-job.ts';
import type { Field } from '../art/Space.tsx';
import { createLane, flyScript, type Demo, type Lane, type LaneOptions, type Script, type Track } from './lane.ts';

type Flown = { field: Field; lanes: Lane[]; demos: Track[]; restartOn: unknown; waiting: boolean };

const spawn = (): Worker => new Worker(new URL('./scripts.worker.ts', import.meta.url), { type: 'module' });

/**
 * The props of a Cockpit whose ships all show one script. They are made again when `setting` changes. While `options`
 * is the same array, as it is when a slider sets only the script, a worker flies them.
 */
export function useLanes(setting: unknown, field: Field, options: readonly LaneOptions[], script: Script): Flown {
  const demo = useMemo((): Demo => ({ field, options, script }), [setting]);
  const [lanes, first] = useMemo(() => [options.map(createLane), demo] as const, [demo.options]);
  const work = (): Track[] => lanes.map((lane) => flyScript(lane, field, script));
  const { answer, busy } = useJob({ spawn, work, isQuick: () => demo === first }, demo);
  return { field, lanes, demos: answer!.result, restartOn: setting, waiting: busy };
}
