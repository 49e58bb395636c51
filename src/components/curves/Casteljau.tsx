import * as v from 'valibot';
import { splitCurve } from '../../lib/curves/index.ts';
import { casteljau } from '../../lib/curves/internal.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { numberFrom } from '../kit/state/fields.ts';
import { CurveStage } from './art/CurveStage.tsx';
import { Dots, Line, sidesOf } from './art/marks.tsx';
import { curveOf, curveWith } from './curve-state.ts';

export default defineFigure({
  id: 'casteljau',
  version: 1,
  title: 'De Casteljau’s construction',
  description:
    'Four control points, three points on the sides between them, two between those, and one on the curve. ' +
    'A slider sets t, the share of the way along each side.',
  schema: v.object({ curve: curveWith(4), t: numberFrom(0, 1) }),
  initial: { curve: curveOf(70, 320, 130, 40, 460, 30, 580, 300), t: 0.4 },
  View({ state: { curve, t }, set }) {
    const [, three, two, one] = casteljau(curve, t);
    const over = (
      <>
        <Line path={sidesOf(three)} color="muted" look="thin" />
        <Line path={sidesOf(two)} color="blue" />
        <Dots points={three} color="muted" />
        <Dots points={two} color="blue" />
        <Dots points={one} color="ink" />
      </>
    );
    return (
      <>
        <CurveStage curve={curve} set={set} label="A cubic and its construction" over={over}>
          <Line path={[splitCurve(curve, t)[0]]} color="violet" look="broad" />
        </CurveStage>
        <Slider
          label="t"
          value={t}
          min={0}
          max={1}
          step={0.01}
          text={formatNumber(t, 2)}
          onChange={(next) => set({ t: next })}
        />
      </>
    );
  },
});
