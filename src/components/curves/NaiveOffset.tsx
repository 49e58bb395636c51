import * as v from 'valibot';
import { offset, type Bezier } from '../../lib/curves/index.ts';
import { naiveOffset, offsetError } from '../../lib/curves/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Curve } from '../kit/plot/live-marks.tsx';
import { LivePlot } from '../kit/plot/LivePlot.tsx';
import { CurveStage } from './art/CurveStage.tsx';
import { Line, sidesOf } from './art/marks.tsx';
import { curveOf, curveWith } from './curve-state.ts';

export const NAIVE_DISTANCE = -40;
export const BENDS = {
  gentle: curveOf(60, 260, 320, 130, 580, 260),
  first: curveOf(215, 340, 320, 115, 425, 340),
  sharp: curveOf(265, 345, 320, 165, 375, 345),
};

/** At each t, the gap from the true offset to the naive one or the gap back, whichever is wider. */
export function naiveGaps(curve: Bezier): ReturnType<typeof offsetError>['misses'] {
  const { misses, strays } = offsetError(curve, NAIVE_DISTANCE, [naiveOffset(curve, NAIVE_DISTANCE)]);
  const gaps = strays.map((stray, at) => ({ ...stray, t: at / (strays.length - 1) }));
  for (const miss of misses) {
    const at = Math.round(miss.t * (gaps.length - 1));
    if (miss.size > gaps[at].size) gaps[at] = { ...miss, t: gaps[at].t };
  }
  return gaps;
}

export default defineFigure({
  id: 'naive-offset',
  version: 1,
  title: 'Moving the control polygon',
  description:
    'A quadratic curve, its true offset, and the curve that comes from moving the sides of its control polygon. ' +
    'A plot shows the gap between the last two, which grows as the bend tightens.',
  schema: v.object({ curve: curveWith(3) }),
  initial: { curve: BENDS.first },
  View({ state: { curve }, set }) {
    const naive = naiveOffset(curve, NAIVE_DISTANCE);
    const gaps = naiveGaps(curve);
    const worst = Math.max(0, ...gaps.map(({ size }) => size));
    return (
      <>
        <CurveStage curve={curve} set={set} label="The naive offset beside the true one">
          <Line path={gaps.filter((_, i) => i % 2 === 0).map(({ from, to }) => [from, to])} color="red" look="thin" />
          <Line path={sidesOf(naive)} color="orange" look="faint" />
          <Line path={offset(curve, NAIVE_DISTANCE)} color="teal" />
          <Line path={[naive]} color="orange" />
        </CurveStage>
        <LivePlot
          label="The error along the curve"
          height={170}
          x={{ label: 't', domain: [0, 1], ticks: 5 }}
          y={{ label: 'Error (px)', domain: [0, 40], ticks: [0, 10, 20, 30, 40], reach: worst }}
        >
          {(scale) => <Curve points={gaps.map(({ t, size }) => scale(t, size))} color="red" />}
        </LivePlot>
        <Readouts>
          <Readout label="Distance" color="teal">
            {Math.abs(NAIVE_DISTANCE)} px
          </Readout>
          <Readout label="Worst error" color="red">
            {formatNumber(worst, 1)} px
          </Readout>
        </Readouts>
      </>
    );
  },
});
