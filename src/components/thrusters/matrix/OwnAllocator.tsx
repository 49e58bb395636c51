import * as v from 'valibot';
import { Cell } from '../../kit/cell/Cell.tsx';
import { useCell } from '../../kit/cell/use-cell.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber, formatPercent } from '../../kit/format.ts';
import { REQUEST, RequestPlane } from '../art/RequestPlane.tsx';
import { ShipStage } from '../art/ShipStage.tsx';
import * as starter from '../cells/allocate.cell.ts';
import source from '../cells/allocate.cell.ts?cell';
import { drive } from '../cells/allocate.driver.ts';
import { TRAINER } from '../world/ships.ts';

export default defineFigure({
  id: 'own-allocator',
  version: 1,
  title: 'Write your own allocator',
  description:
    'A function to edit, which turns a request into throttles. The figure shows what the ship then does, and the ' +
    'average miss over two dozen requests that an exact allocator meets in full.',
  wide: true,
  cell: source,
  schema: v.object(REQUEST),
  initial: { forward: 2.5, torque: 1.2 },
  View({ state, set }) {
    const { result, cell } = useCell({ source, starter, drive }, state);
    return (
      <Cell cell={cell}>
        <div class="panels abreast">
          <RequestPlane small request={state} achieved={result.achieved} onChange={set} />
          <ShipStage ship={TRAINER} throttles={result.throttles} extent={[2.76, 2.4]} numbered />
        </div>
        <Readouts>
          <Readout label="Stray sideways force" color="blue">
            {formatNumber(result.achieved[0], 2)}
          </Readout>
          <Readout label="Average miss">{formatPercent(result.meanMiss, 1)}</Readout>
        </Readouts>
      </Cell>
    );
  },
});
