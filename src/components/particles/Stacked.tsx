import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Night } from './art/Night.tsx';
import { FIRE, smokeOver } from './world/effects.ts';

export default defineFigure({
  id: 'stacked',
  version: 1,
  title: 'Smoke on a fire',
  description:
    'Two emitters share an origin, with the smoke drawn over the fire. At full strength and at the same height it ' +
    'smothers the flames. Thinned, and raised to their tips, it seems to come out of them.',
  autoplay: true,
  schema: v.object({ height: integerFrom(0, 120), percent: integerFrom(0, 200) }),
  initial: { height: 65, percent: 60 },
  View({ state, set }) {
    const effect = useMemo(() => ({ emitters: [FIRE, smokeOver(state.height, state.percent / 100)] }), [state]);
    return (
      <>
        <Night effect={effect}>
          <Drawing>
            <path class="curve dashed" d={`M-48 ${-state.height}H0`} stroke="var(--ink)" />
            <path class="curve dashed" d="M0 0H48" stroke="var(--orange)" />
          </Drawing>
          <Label at={{ x: -48, y: -state.height }} dx={-6} anchor="end" color="ink">
            smoke starts here
          </Label>
          <Label at={{ x: 48, y: 0 }} dx={6} anchor="start" color="orange">
            fire starts here
          </Label>
        </Night>
        <div class="sliders">
          <Slider
            label="Smoke’s height"
            value={state.height}
            min={0}
            max={120}
            step={5}
            text={`${state.height} px`}
            onChange={(height) => set({ height })}
          />
          <Slider
            label="Smoke’s strength"
            value={state.percent}
            min={0}
            max={200}
            step={5}
            text={`${state.percent}%`}
            onChange={(percent) => set({ percent })}
          />
        </div>
      </>
    );
  },
});
