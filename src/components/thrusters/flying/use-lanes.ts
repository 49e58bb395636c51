import { useMemo } from 'preact/hooks';
import { useJob } from '../../kit/jobs/use-job.ts';
import type { Field } from '../art/Space.tsx';
import {
  createLane,
  flyLanes,
  flyScript,
  type Demo,
  type Lane,
  type LaneOptions,
  type Script,
  type Track,
} from './lane.ts';

type Flown = { field: Field; lanes: Lane[]; demos: Track[]; restartOn: unknown; waiting?: boolean };

/** The props of a Cockpit whose ships all show one script. They are made again when `setting` changes. */
export function useLanes(setting: unknown, field: Field, options: readonly LaneOptions[], script: Script): Flown {
  return useMemo(() => {
    const lanes = options.map(createLane);
    return { field, lanes, demos: lanes.map((lane) => flyScript(lane, field, script)), restartOn: setting };
  }, [setting]);
}

const spawn = (): Worker => new Worker(new URL('./scripts.worker.ts', import.meta.url), { type: 'module' });

/** The same for fixed ships, when a slider sets the script. After the first, a worker flies them. */
export function useSlidingScript(
  setting: number,
  field: Field,
  options: readonly LaneOptions[],
  script: Script,
): Flown {
  const [lanes, first] = useMemo(() => [options.map(createLane), setting], []);
  const demo = useMemo((): Demo => ({ field, options, script }), [setting]);
  const { answer, busy } = useJob({ spawn, work: flyLanes, isQuick: () => setting === first }, demo);
  return { field, lanes, demos: answer!.result, restartOn: setting, waiting: busy };
}
