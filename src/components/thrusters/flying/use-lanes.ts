import { useMemo } from 'preact/hooks';
import type { Field } from '../art/Space.tsx';
import { createLane, flyScript, type Lane, type LaneOptions, type Script, type Track } from './lane.ts';

/** The props of a Cockpit whose ships all show one script. They are made again when `setting` changes. */
export function useLanes(
  setting: unknown,
  field: Field,
  options: readonly LaneOptions[],
  script: Script,
): { field: Field; lanes: Lane[]; demos: Track[]; restartOn: unknown } {
  return useMemo(() => {
    const lanes = options.map(createLane);
    return { field, lanes, demos: lanes.map((lane) => flyScript(lane, field, script)), restartOn: setting };
  }, [setting]);
}
