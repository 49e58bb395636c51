import * as v from 'valibot';
import { nearestPoint, offset } from '../../lib/curves/index.ts';
import { offsetError } from '../../lib/curves/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Curve, Dot } from '../kit/plot/live-marks.tsx';
import { LivePlot } from '../kit/plot/LivePlot.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { CurveStage } from './art/CurveStage.tsx';
import { Line, pathText, Pieces } from './art/marks.tsx';
import { TOLERANCES, ToleranceSlider } from './art/OffsetSliders.tsx';
import { curveOf, curveWith } from './curve-state.ts';

export const WINDING = curveOf(60, 300, 620, 330, 20, 30, 580, 80);
export const WINDING_DISTANCE = 45;

export default defineFigure({
  id: 'tolerance',
  version: 1,
  title: 'Pieces for a tolerance',
  description:
    'An offset made of cubics, with a dot at each joint. A slider sets the tolerance, drawn as a band, and the figure counts the ' +
    'cubics and plots their measured error, which stays below it.',
  schema: v.object({ curve: curveWith(4), tolerance: v.picklist(TOLERANCES) }),
  initial: { curve: WINDING, tolerance: 10 },
  View({ state: { curve, tolerance }, set }) {
    const path = offset(curve, WINDING_DISTANCE, { tolerance });
    const exact = offset(curve, WINDING_DISTANCE, { tolerance: 0.05 });
    const { misses, worst } = offsetError(curve, WINDING_DISTANCE, path, 300);
    // The worst may be a place where the cubics stray, which the line does not measure.
    const worstAt = misses.find(({ size }) => size === worst.size)?.t ?? nearestPoint(curve, worst.to).t;
    return (
      <>
        <CurveStage curve={curve} set={set} label="An offset in pieces">
          <path class="curve-band" d={pathText(exact)} stroke="var(--teal)" stroke-width={2 * tolerance} />
          <Line path={exact} color="teal" />
          <Line
            path={misses.filter(({ size }, at) => size > 1 && at % 4 === 0).map(({ from, to }) => [from, to])}
            color="red"
            look="thin"
          />
          <Pieces path={path} />
        </CurveStage>
        <LivePlot
          label="The error along the curve, as a share of the tolerance"
          height={160}
          x={{ label: 't', domain: [0, 1], ticks: 5 }}
          y={{ label: 'Error (% of the tolerance)', domain: [0, 100], ticks: 2 }}
        >
          {(scale) => (
            <>
              <Curve points={[scale(0, 100), scale(1, 100)]} color="ink" dashed />
              <Label at={scale(1, 100)} dy={-11}>
                {tolerance} px
              </Label>
              <Curve points={misses.map(({ t, size }) => scale(t, (100 * size) / tolerance))} color="red" />
              <Dot at={scale(worstAt, (100 * worst.size) / tolerance)} color="red" />
            </>
          )}
        </LivePlot>
        <Readouts>
          <Readout label="Cubics" color="orange" glyph="line">
            {path.length}
          </Readout>
          <Readout label="Worst error" color="red" glyph="dot">
            {worst.size < 1e-6 ? 0 : worst.size.toPrecision(2)} px
          </Readout>
        </Readouts>
        <ToleranceSlider tolerance={tolerance} set={set} />
      </>
    );
  },
});
