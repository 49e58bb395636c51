import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { stagePose, type Stage } from '../../../lib/walking/internal.ts';
import { useLoop } from '../../kit/clock/use-loop.tsx';
import type { ViewProps } from '../../kit/define-figure.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import { measureCycle } from '../world/cycle.ts';
import { AnkleSpeedPlot, Treadmill } from './Treadmill.tsx';

export const PHASE = v.object({ phase: numberFrom(0, 1) });
/** Seconds a cycle: about twice as long as in life, so that the eye can follow a foot. */
export const SLOW_MOTION = 2.2;

/** One stage of the gait, beside its ankle's speed. */
export function StageView({ stage, state, set }: ViewProps<{ phase: number }> & { stage: Stage }): JSX.Element {
  const { cycle, onion } = useMemo(
    () => ({
      cycle: measureCycle((phase) => stagePose(stage, phase)),
      onion: Array.from({ length: 12 }, (_, at) => stagePose(stage, at / 12)),
    }),
    [],
  );
  const [phase, slider] = useLoop(state.phase, SLOW_MOTION, (next) => set({ phase: next }), 'Through the cycle');
  return (
    <>
      <div class="panels">
        <Treadmill pose={stagePose(stage, phase)} cycle={cycle} onion={onion} />
        <AnkleSpeedPlot cycle={cycle} phase={phase} />
      </div>
      {slider}
    </>
  );
}
