import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { chop, sumOrder } from '../../lib/isometric/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { countOf } from '../kit/format.ts';
import { integerFrom } from '../kit/state/fields.ts';
import { Block } from './art/blocks.tsx';
import { FaultMap } from './art/FaultMap.tsx';
import { mistakesIn, WrongCount } from './art/mistakes.tsx';
import { WallAndCrate } from './art/WallAndCrate.tsx';
import { RANGE, WALL } from './world/long-wall.ts';
import { placeIn, standing } from './world/places.ts';

export default defineFigure({
  id: 'chopping',
  version: 1,
  title: 'Chopping the wall into tiles',
  description:
    'The same wall and crate, with a slider that chops the wall into ever smaller chunks. A plan marks each place ' +
    'where the crate is painted wrongly. It is clear only when the chunks are as small as it is, and the wall is then 16 sprites.',
  schema: v.object({ crate: placeIn(RANGE), halvings: integerFrom(0, 3) }),
  initial: { crate: { x: 4.5, y: 3.5 }, halvings: 1 },
  View({ state: { crate, halvings }, set }) {
    const size = 8 / 2 ** halvings;
    const chunks = useMemo(() => chop(WALL, size), [size]);
    const pieces = sumOrder([...chunks, standing(crate)]);
    const mistakes = mistakesIn(pieces);
    return (
      <>
        <WallAndCrate
          wall={chunks.map((chunk) => (
            <Block box={chunk} tone="teal" />
          ))}
          crate={crate}
          pieces={pieces}
          mistakes={mistakes}
          onMove={set}
        >
          <FaultMap chunks={chunks} origin={0.5} crate={crate} />
        </WallAndCrate>
        <Readouts>
          <Readout label="The wall is" color="teal">
            {countOf(chunks.length, 'sprite')}
          </Readout>
          <WrongCount {...mistakes} />
        </Readouts>
        <Slider
          label="Chunk length"
          color="teal"
          value={halvings}
          min={0}
          max={3}
          text={countOf(size, 'tile')}
          onChange={(to) => set({ halvings: to })}
        />
      </>
    );
  },
});
