import * as v from 'valibot';
import { coordinateSum, sumOrder } from '../../lib/isometric/internal.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Dot } from '../kit/plot/live-marks.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { Block, Crate, Ground, masonry } from './art/blocks.tsx';
import { FloorHandle } from './art/FloorHandle.tsx';
import { mistakesIn, WrongCount, WrongMarks } from './art/mistakes.tsx';
import { Painting } from './art/Painting.tsx';
import { onScreen, viewAround, within } from './art/screen.ts';
import { FLOOR, isBlocked, RANGE, WALL } from './world/long-wall.ts';
import { placeIn, standing } from './world/places.ts';

const VIEW = viewAround([FLOOR, WALL], 10);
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
    const sprites = [<Block box={WALL} tone="teal" lines={masonry(WALL)} />, <Crate box={boxes[1]} />];
    return (
      <>
        <Stage view={VIEW} label="The wall and the crate">
          <Drawing>
            <Ground box={FLOOR} />
            <Painting pieces={pieces} sprite={(index) => sprites[index]} />
            <WrongMarks {...mistakes} />
          </Drawing>
          <Dot at={onScreen(ofWall)} color="teal" />
          <Label at={onScreen(ofWall)} dy={-17} color="teal">
            origin
          </Label>
          <Dot at={onScreen(ofCrate)} color="violet" />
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
          <Readout label="Wall’s sum" color="teal">
            {formatNumber(coordinateSum(ofWall), 2)}
          </Readout>
          <Readout label="Crate’s sum" color="violet">
            {formatNumber(coordinateSum(ofCrate), 2)}
          </Readout>
          <WrongCount {...mistakes} />
        </Readouts>
        <Choice
          label="Origin"
          value={origin}
          options={ORIGINS}
          onChange={(to) => set({ origin: to as typeof origin })}
        />
      </>
    );
  },
});
