import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { blendGaits, GAITS } from '../../lib/walking/index.ts';
import { steadyPose } from '../../lib/walking/internal.ts';
import { useLoop } from '../kit/clock/use-loop.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { FilmStrip } from './art/FilmStrip.tsx';
import { Footfalls } from './art/Footfalls.tsx';
import { Treadmill } from './art/Treadmill.tsx';
import { measureCycle } from './world/cycle.ts';

const ORDER = ['sneak', 'walk', 'run', 'jump'] as const;
const NAMES = ['sneak', 'walk', 'run', 'leap'];
const TOP = 2.55;
/** The cycle is measured again at every move, and here it is drawn small. */
const SAMPLES = 100;

export default defineFigure({
  id: 'gaits',
  version: 1,
  title: 'From a sneak to a leap',
  description:
    'One slider blends the walker’s numbers from a sneak through a walk and a run to a leap. The ankle’s path and a ' +
    'film strip of one cycle change with it, and bars show when each foot is down.',
  autoplay: true,
  schema: v.object({ phase: numberFrom(0, 1), mix: numberFrom(0, 3) }),
  initial: { phase: 0.25, mix: 2 },
  View({ state, set }) {
    const from = Math.min(2, Math.floor(state.mix));
    const share = state.mix - from;
    const { gait, cycle, strip } = useMemo(() => {
      const gait = blendGaits(GAITS[ORDER[from]], GAITS[ORDER[from + 1]], share);
      return {
        gait,
        cycle: measureCycle((phase) => steadyPose(gait, phase), SAMPLES),
        strip: <FilmStrip gait={gait} top={TOP} />,
      };
    }, [state.mix]);
    const [phase, slider] = useLoop(state.phase, 2 / gait.cadence, (next) => set({ phase: next }), 'Through the cycle');
    const name = state.mix % 1 === 0 ? NAMES[state.mix] : `${Math.round(100 * share)}% ${NAMES[from + 1]}`;
    const down = Math.round(100 * gait.duty);
    return (
      <>
        <Treadmill pose={steadyPose(gait, phase)} cycle={cycle} halfWidth={3.4} top={TOP} />
        {strip}
        <Footfalls cycle={cycle} phase={phase} />
        <Readouts>
          <Readout label="Each foot is down" color="teal">
            {down}%
          </Readout>
          <Readout label="Both in the air">{Math.max(0, 100 - 2 * down)}%</Readout>
        </Readouts>
        <div class="sliders">
          <Slider
            label="Gait"
            color="violet"
            value={state.mix}
            min={0}
            max={3}
            step={0.05}
            text={name}
            onChange={(mix) => set({ mix })}
          />
          {slider}
        </div>
      </>
    );
  },
});
