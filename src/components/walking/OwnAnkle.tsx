import { Cell } from '../kit/cell/Cell.tsx';
import { useCell } from '../kit/cell/use-cell.ts';
import { useLoop } from '../kit/clock/use-loop.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber, formatPercent } from '../kit/format.ts';
import { PHASE, SLOW_MOTION } from './art/StageView.tsx';
import { Treadmill } from './art/Treadmill.tsx';
import * as starter from './cells/ankle.cell.ts';
import source from './cells/ankle.cell.ts?cell';
import { drive, FRAMES } from './cells/ankle.driver.ts';

export default defineFigure({
  id: 'own-ankle',
  version: 1,
  title: 'Write your own ankle path',
  description:
    'A function to edit, which gives the ankle’s place from the hip at each phase. The figure walks by it, and ' +
    'readouts give the slide of a foot that is down, and the shares of the cycle for which it is down or out of reach.',
  wide: true,
  cell: source,
  autoplay: true,
  schema: PHASE,
  initial: { phase: 0.3 },
  View({ state, set }) {
    const {
      result: { poses, cycle, outOfReach },
      cell,
    } = useCell({ source, starter, drive }, null);
    const [phase, slider] = useLoop(state.phase, SLOW_MOTION, (next) => set({ phase: next }), 'Through the cycle');
    const down = poses.filter(({ legs }) => legs[0].contact).length / poses.length;
    return (
      <Cell cell={cell}>
        <Treadmill pose={poses[Math.round(phase * FRAMES)]} cycle={cycle} halfWidth={1.6} />
        <Readouts>
          <Readout label="Slide" color={down > 0 && cycle.slide < 0.0005 ? 'teal' : 'red'}>
            {down > 0 ? `${formatNumber(100 * cycle.slide, 1)}% of a leg` : 'never down'}
          </Readout>
          <Readout label="On the ground">{formatPercent(down)}</Readout>
          <Readout label="Out of reach" color={outOfReach > 0 ? 'red' : 'ink'}>
            {formatPercent(outOfReach)}
          </Readout>
        </Readouts>
        {slider}
      </Cell>
    );
  },
});
