import * as v from 'valibot';
import { forwardKinematics, missOf } from '../../lib/walking/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Dot } from '../kit/plot/live-marks.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { AngleArc, LegArt, ORIGIN } from './art/LegArt.tsx';
import { inDegrees, pathOf, place, viewOf } from './art/units.ts';
import { BONES, STEPPING_STONE } from './world/leg.ts';

const RANGES = { hip: [-1, 2], knee: [0, 2.6] } as const;

export default defineFigure({
  id: 'pose-leg',
  version: 1,
  title: 'Pose a leg by its angles',
  description:
    'A leg with a slider for the hip and one for the knee, and a target for its ankle. Each slider swings the ankle ' +
    'along a dotted arc, and neither arc passes through the target. The miss is given below.',
  schema: v.object({ hip: numberFrom(...RANGES.hip), knee: numberFrom(...RANGES.knee) }),
  initial: { hip: 0.5, knee: 1.1 },
  View({ state, set }) {
    const { joint, end } = forwardKinematics(BONES, state);
    const miss = missOf(BONES, state, STEPPING_STONE);
    const isThere = miss < 0.025;
    const swing = (angle: 'hip' | 'knee'): string => {
      const [low, high] = RANGES[angle];
      return pathOf(
        Array.from(
          { length: 41 },
          (_, at) => forwardKinematics(BONES, { ...state, [angle]: low + ((high - low) * at) / 40 }).end,
        ),
      );
    };
    return (
      <>
        <Stage view={viewOf(-1.1, 1.1, -1.06, 0.46)} label="The leg">
          <Drawing>
            <path class="curve swing" d={swing('hip')} stroke="var(--blue)" />
            <path class="curve swing" d={swing('knee')} stroke="var(--gold)" />
            <AngleArc at={ORIGIN} from={0} to={state.hip} color="blue" radius={0.26} />
            <AngleArc at={joint} from={state.hip} to={state.hip - state.knee} color="gold" radius={0.22} />
            <path class="curve dashed" d={pathOf([end, STEPPING_STONE])} stroke="var(--red)" />
            <LegArt joint={joint} end={end} />
          </Drawing>
          <Dot at={place(STEPPING_STONE)} color="violet" />
        </Stage>
        <Readouts>
          <Readout label="Miss" color={isThere ? 'teal' : 'red'}>
            {isThere ? 'On the dot' : `${formatNumber(100 * miss)}% of a leg`}
          </Readout>
        </Readouts>
        <div class="sliders">
          <Slider
            label="Hip"
            color="blue"
            value={state.hip}
            min={RANGES.hip[0]}
            max={RANGES.hip[1]}
            step={0.02}
            text={inDegrees(state.hip)}
            onChange={(hip) => set({ hip })}
          />
          <Slider
            label="Knee"
            color="gold"
            value={state.knee}
            min={RANGES.knee[0]}
            max={RANGES.knee[1]}
            step={0.02}
            text={inDegrees(state.knee)}
            onChange={(knee) => set({ knee })}
          />
        </div>
      </>
    );
  },
});
