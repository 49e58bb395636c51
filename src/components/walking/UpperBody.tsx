import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { GAITS } from '../../lib/walking/index.ts';
import { steadyPose } from '../../lib/walking/internal.ts';
import { useLoop } from '../kit/clock/use-loop.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { numberFrom } from '../kit/state/fields.ts';
import { FilmStrip } from './art/FilmStrip.tsx';
import { Treadmill } from './art/Treadmill.tsx';
import { measureCycle } from './world/cycle.ts';

export default defineFigure({
  id: 'upper-body',
  version: 1,
  title: 'Arms and a bounce',
  description:
    'The walker at its true pace, above a film strip of one cycle with a line through its hips. Sliders set how far ' +
    'the arms swing and how far the hip dips between steps.',
  autoplay: true,
  schema: v.object({ phase: numberFrom(0, 1), armSwing: numberFrom(0, 1.5), dip: numberFrom(0, 0.2) }),
  initial: { phase: 0.22, armSwing: GAITS.walk.armSwing, dip: 0.04 },
  View({ state, set }) {
    const { armSwing, dip } = state;
    const { gait, strip } = useMemo(() => {
      const gait = { ...GAITS.walk, armSwing, bounce: -dip };
      return { gait, strip: <FilmStrip gait={gait} /> };
    }, [armSwing, dip]);
    // The arms do not move the ankle's path.
    const cycle = useMemo(() => measureCycle((phase) => steadyPose(gait, phase)), [dip]);
    const [phase, slider] = useLoop(state.phase, 2 / gait.cadence, (next) => set({ phase: next }), 'Through the cycle');
    return (
      <>
        <Treadmill pose={steadyPose(gait, phase)} cycle={cycle} halfWidth={2.6} />
        {strip}
        <div class="sliders">
          <Slider
            label="Arm swing"
            value={armSwing}
            min={0}
            max={1.5}
            step={0.05}
            text={formatNumber(armSwing, 2)}
            onChange={(next) => set({ armSwing: next })}
          />
          <Slider
            label="Dip of the hip"
            color="blue"
            value={dip}
            min={0}
            max={0.2}
            step={0.01}
            text={`${formatNumber(100 * dip)}%`}
            onChange={(next) => set({ dip: next })}
          />
          {slider}
        </div>
      </>
    );
  },
});
