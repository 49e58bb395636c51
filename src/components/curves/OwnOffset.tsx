import * as v from 'valibot';
import { offset } from '../../lib/curves/index.ts';
import { Cell } from '../kit/cell/Cell.tsx';
import { useCell } from '../kit/cell/use-cell.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { CurveStage } from './art/CurveStage.tsx';
import { Line, Pieces } from './art/marks.tsx';
import * as starter from './cells/piece.cell.ts';
import source from './cells/piece.cell.ts?cell';
import { drive, OWN_DISTANCE, OWN_TOLERANCE } from './cells/piece.driver.ts';
import { curveOf, curveWith } from './curve-state.ts';

export default defineFigure({
  id: 'own-offset',
  version: 1,
  title: 'Write your own offset',
  description:
    'A function to edit, which offsets one piece of a curve. The figure halves the curve until every piece is within ' +
    'the tolerance, and compares the number of pieces with the library’s.',
  wide: true,
  cell: source,
  schema: v.object({ curve: curveWith(4) }),
  initial: { curve: curveOf(120, 40, 80, 330, 470, 330, 550, 60) },
  View({ state, set }) {
    const { result, cell } = useCell({ source, starter, drive }, state);
    const exact = offset(state.curve, OWN_DISTANCE, { tolerance: OWN_TOLERANCE });
    return (
      <Cell cell={cell}>
        <CurveStage curve={state.curve} set={set} label="Your offset">
          <Line path={exact} color="teal" look="broad" />
          <Pieces path={result.path} />
          <Pieces path={result.failed} color="red" />
        </CurveStage>
        <Readouts>
          <Readout label="Your pieces" color="orange" glyph="line">
            {result.path.length}
          </Readout>
          <Readout label="Still too far" color="red" glyph="line">
            {result.failed.length}
          </Readout>
          <Readout label="The library’s">{exact.length}</Readout>
        </Readouts>
      </Cell>
    );
  },
});
