import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { wholePieces } from '../../lib/isometric/internal.ts';
import { Cell } from '../kit/cell/Cell.tsx';
import { useCell } from '../kit/cell/use-cell.ts';
import { Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { Block, Ground } from './art/blocks.tsx';
import { mistakesIn, WrongCount, WrongMarks } from './art/mistakes.tsx';
import { Painting } from './art/Painting.tsx';
import { YARD_VIEW, YardCrate } from './art/yard-parts.tsx';
import * as starter from './cells/sort-key.cell.ts';
import source from './cells/sort-key.cell.ts?cell';
import { drive } from './cells/sort-key.driver.ts';
import { placeIn } from './world/places.ts';
import { CRATE_START, FLOOR, RANGE, TONES, yardWith } from './world/yard.ts';

export default defineFigure({
  id: 'own-sort-key',
  version: 1,
  title: 'Write your own sort key',
  description:
    'A function to edit, and a yard of seven boxes that is painted in the order of its results. Every pixel that ' +
    'differs from the true picture is hatched in red and counted. The crate can be moved.',
  wide: true,
  cell: source,
  schema: v.object({ crate: placeIn(RANGE) }),
  initial: { crate: CRATE_START },
  View({ state: { crate }, set }) {
    const { result, cell } = useCell(
      { source, starter, drive },
      useMemo(() => yardWith(crate), [crate]),
    );
    const pieces = wholePieces(result.boxes, result.order);
    const mistakes = mistakesIn(pieces);
    return (
      <Cell cell={cell}>
        <Stage view={YARD_VIEW} label="The yard">
          <Drawing>
            <Ground box={FLOOR} />
            <Painting pieces={pieces} sprite={(index) => <Block box={result.boxes[index]} tone={TONES[index]} />} />
            <WrongMarks {...mistakes} />
          </Drawing>
          <YardCrate at={crate} onMove={set} />
        </Stage>
        <Readouts>
          <WrongCount {...mistakes} />
        </Readouts>
      </Cell>
    );
  },
});
