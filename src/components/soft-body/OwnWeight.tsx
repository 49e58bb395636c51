import * as v from 'valibot';
import { Cell } from '../kit/cell/Cell.tsx';
import { useCell } from '../kit/cell/use-cell.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { FitStage, graphPath, RadiusSlider, SAMPLE_FIELDS } from './art/FitStage.tsx';
import * as starter from './cells/weight.cell.ts';
import source from './cells/weight.cell.ts?cell';
import { drive } from './cells/weight.driver.ts';
import { SAMPLES, type Samples } from './world/fits.ts';

export default defineFigure<Samples>({
  id: 'own-weight',
  version: 1,
  title: 'Write your own weight function',
  description:
    'A function to edit, which gives the weight of a point by its distance. The figure draws that weight, and the ' +
    'moving least squares curve that it makes of nine points, which you can drag.',
  wide: true,
  cell: source,
  schema: v.object(SAMPLE_FIELDS),
  initial: { ...SAMPLES, radius: 130 },
  View({ state, set }) {
    const { result, cell } = useCell({ source, starter, drive }, state);
    const curve = <path class="curve" d={graphPath(result.heights)} stroke="var(--teal)" />;
    return (
      <Cell cell={cell}>
        <FitStage samples={state} set={set} weights={result.weights} curves={curve} />
        <Readouts>
          <Readout label="Worst miss" color="teal">
            {result.miss === null ? 'no fit' : formatNumber(result.miss, 1)}
          </Readout>
        </Readouts>
        <RadiusSlider samples={state} set={set} />
      </Cell>
    );
  },
});
