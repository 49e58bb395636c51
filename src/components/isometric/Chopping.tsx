import * as v from 'valibot';
import { chop, sumOrder } from '../../lib/isometric/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { countOf } from '../kit/format.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Block, Crate, Ground } from './art/blocks.tsx';
import { FloorHandle } from './art/FloorHandle.tsx';
import { mistakesIn, WrongCount, WrongMarks } from './art/mistakes.tsx';
import { Painting } from './art/Painting.tsx';
import { viewAround } from './art/screen.ts';
import { FLOOR, isBlocked, RANGE, WALL } from './world/long-wall.ts';
import { placeIn, standing } from './world/places.ts';

const VIEW = viewAround([FLOOR, WALL], 10);

export default defineFigure({
  id: 'chopping',
  version: 1,
  title: 'Chopping the wall into tiles',
  description:
    'The same wall and crate, with a slider that chops the wall into ever smaller chunks. The wrong pixels are gone ' +
    'for every place of the crate only when the chunks are as small as it is, and the wall is then 16 sprites.',
  schema: v.object({ crate: placeIn(RANGE), halvings: integerFrom(0, 3) }),
  initial: { crate: { x: 4.5, y: 3.5 }, halvings: 1 },
  View({ state: { crate, halvings }, set }) {
    const size = 8 / 2 ** halvings;
    const chunks = chop(WALL, size);
    const pieces = sumOrder([...chunks, standing(crate)]);
    const mistakes = mistakesIn(pieces);
    const sprites = [...chunks.map((chunk) => <Block box={chunk} tone="teal" />), <Crate box={standing(crate)} />];
    return (
      <>
        <Stage view={VIEW} label="The chopped wall and the crate">
          <Drawing>
            <Ground box={FLOOR} />
            <Painting pieces={pieces} sprite={(index) => sprites[index]} />
            <WrongMarks {...mistakes} />
          </Drawing>
          <FloorHandle
            name="Crate"
            at={crate}
            z={0.5}
            range={RANGE}
            isBlocked={isBlocked}
            onMove={(to) => set({ crate: to })}
          />
        </Stage>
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
