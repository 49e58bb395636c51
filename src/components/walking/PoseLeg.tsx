import * as v from 'valibot';
import { forwardKinematics, missOf } from '../../lib/walking/internal.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Dot } from '../kit/plot/live-marks.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { AngleArc, LegArt, ORIGIN } from './art/LegArt.tsx';
import { inDegrees, pathOf, place, viewOf } from './art/units.ts';
import { BONES, STEPPING_STONE } from './world/leg.ts';

export default defineFigure({
  id: 'pose-leg',
  version: 1,
  title: 'Pose a leg by its angles',
  description:
    'A leg with a slider for the hip and one for the knee, and a target for its ankle. Each slider swings the ankle ' +
    'along an arc, so neither can bring it to the target alone. A label gives the miss.',
  schema: v.object({ hip: numberFrom(-1, 2), knee: numberFrom(0, 2.6) }),
  initial: { hip: 0.5, knee: 1.1 },
  View({ state, set }) {
    const { joint, end } = forwardKinematics(BONES, state);
    return (
      <>
        <Stage view={viewOf(-1.2, 1.2, -1.1, 0.3)} label="The leg">
          <Drawing>
            <AngleArc at={ORIGIN} from={0} to={state.hip} color="blue" radius={0.26} />
            <AngleArc at={joint} from={state.hip} to={state.hip - state.knee} color="gold" radius={0.22} />
            <path class="curve dashed" d={pathOf([end, STEPPING_STONE])} stroke="var(--red)" />
            <LegArt joint={joint} end={end} />
          </Drawing>
          <Dot at={place(STEPPING_STONE)} color="violet" />
          <Label at={place(STEPPING_STONE)} dx={12} anchor="start" color="red">
            miss {formatNumber(missOf(BONES, state, STEPPING_STONE), 2)}
          </Label>
        </Stage>
        <div class="sliders">
          <Slider
            label="Hip"
            color="blue"
            value={state.hip}
            min={-1}
            max={2}
            step={0.02}
            text={inDegrees(state.hip)}
            onChange={(hip) => set({ hip })}
          />
          <Slider
            label="Knee"
            color="gold"
            value={state.knee}
            min={0}
            max={2.6}
            step={0.02}
            text={inDegrees(state.knee)}
            onChange={(knee) => set({ knee })}
          />
        </div>
      </>
    );
  },
});
