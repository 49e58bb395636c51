import * as v from 'valibot';
import { coordinateSum, sumOrder } from '../../lib/isometric/internal.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Dot } from '../kit/plot/live-marks.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Block, masonry } from './art/blocks.tsx';
import { FaultMap } from './art/FaultMap.tsx';
import { mistakesIn, WrongCount } from './art/mistakes.tsx';
import { onScreen, within } from './art/screen.ts';
import { WallAndCrate } from './art/WallAndCrate.tsx';
import { RANGE, WALL } from './world/long-wall.ts';
import { placeIn, standing } from './world/places.ts';

const WHOLE = [WALL];
const ORIGINS = [
  { value: 0, label: 'Far corner' },
  { value: 0.5, label: 'Centre' },
  { value: 1, label: 'Near corner' },
];

export default defineFigure({
  id: 'long-wall',
  version: 1,
  title: 'The sum fails on a long wall',
  description:
    'A crate beside a wall eight tiles long, sorted by the coordinate sum of one point in each. Move the crate along ' +
    'either side of the wall. Wherever the point is put, there are places where the wrong one is painted on top.',
  schema: v.object({ crate: placeIn(RANGE), origin: v.picklist([0, 0.5, 1]) }),
  initial: { crate: { x: 2, y: 3.75 }, origin: 0.5 },
  View({ state: { crate, origin }, set }) {
    const boxes = [WALL, standing(crate)];
    const pieces = sumOrder(boxes, origin);
    const mistakes = mistakesIn(pieces);
    const [ofWall, ofCrate] = boxes.map((box) => within(box, origin, origin, origin));
    return (
      <>
        <WallAndCrate
          wall={[<Block box={WALL} tone="teal" lines={masonry(WALL)} />]}
          crate={crate}
          pieces={pieces}
          mistakes={mistakes}
          onMove={set}
        >
          <FaultMap chunks={WHOLE} origin={origin} crate={crate} />
          <Dot at={onScreen(ofWall)} color="teal" />
          <Label at={onScreen(ofWall)} dy={-17}>
            origin
          </Label>
          <Dot at={onScreen(ofCrate)} color="violet" />
        </WallAndCrate>
        <Readouts>
          <Readout label="Wall’s sum" color="teal">
            {formatNumber(coordinateSum(ofWall), 2)}
          </Readout>
          <Readout label="Crate’s sum" color="violet">
            {formatNumber(coordinateSum(ofCrate), 2)}
          </Readout>
          <WrongCount {...mistakes} />
        </Readouts>
        <Choice label="Origin" value={origin} options={ORIGINS} onChange={(to) => set({ origin: to })} />
      </>
    );
  },
});
