import * as v from 'valibot';
import { offset } from '../../lib/curves/index.ts';
import { offsetError } from '../../lib/curves/internal.ts';
import { samePoint } from '../../lib/geometry/index.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { countOf, formatNumber } from '../kit/format.ts';
import { CurveStage } from './art/CurveStage.tsx';
import { Pieces } from './art/marks.tsx';
import { curveOf, curveWith } from './curve-state.ts';

const DISTANCE = 30;

export const HARD = {
  Cusp: curveOf(140, 320, 500, 30, 140, 30, 500, 320),
  Loop: curveOf(150, 320, 620, 20, 20, 20, 490, 320),
  'Doubling back': curveOf(180, 180, 620, 180, 20, 180, 460, 180),
  'No handle': curveOf(130, 280, 130, 280, 300, 30, 540, 260),
};

export default defineFigure({
  id: 'hard-curves',
  version: 1,
  title: 'Awkward curves',
  description:
    'Both offsets of a curve with a cusp, a loop, a line that doubles back, or a handle on its end point, with the ' +
    'worst measured error. Choose one, or drag the control points.',
  schema: v.object({ curve: curveWith(4) }),
  initial: { curve: HARD.Cusp },
  View({ state: { curve }, set }) {
    const sides = [DISTANCE, -DISTANCE].map((distance) => {
      const path = offset(curve, distance);
      return { path, error: offsetError(curve, distance, path).worst.size };
    });
    const names = Object.keys(HARD) as (keyof typeof HARD)[];
    const chosen = names.find((name) => HARD[name].every((point, index) => samePoint(point, curve[index])));
    return (
      <>
        <CurveStage curve={curve} set={set} label="An awkward curve and its offsets">
          <Pieces path={sides[1].path} color="blue" />
          <Pieces path={sides[0].path} />
        </CurveStage>
        <Readouts>
          <Readout label="Left" color="blue" glyph="line">
            {countOf(sides[1].path.length, 'cubic')}
          </Readout>
          <Readout label="Right" color="orange" glyph="line">
            {countOf(sides[0].path.length, 'cubic')}
          </Readout>
          <Readout label="Worst error" color="red">
            {formatNumber(Math.max(...sides.map(({ error }) => error)), 3)} px
          </Readout>
        </Readouts>
        <Choice<string>
          label="Curve"
          value={chosen ?? ''}
          options={names.map((name) => ({ value: name, label: name }))}
          onChange={(name) => set({ curve: HARD[name as keyof typeof HARD] })}
        />
      </>
    );
  },
});
