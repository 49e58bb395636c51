import * as v from 'valibot';
import { drawOrder, type Box } from '../../../lib/isometric/index.ts';
import { allPairsGraph, boxOf, topologicalSort, wholePieces } from '../../../lib/isometric/internal.ts';
import { createRandom, randomBelow } from '../../../lib/random/index.ts';
import { Block, Ground } from '../../isometric/art/blocks.tsx';
import { mistakesIn, WrongCount, WrongMarks } from '../../isometric/art/mistakes.tsx';
import { Painting } from '../../isometric/art/Painting.tsx';
import { viewAround, type Tone } from '../../isometric/art/screen.ts';
import { floorOf } from '../../isometric/world/places.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { NUMBER, listOf } from '../result-schemas.ts';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { BoxNames } from './BoxNames.tsx';
import { intersect } from './intersect.ts';
import * as starter from './order-the-boxes.cell.ts';
import code from './order-the-boxes.cell.ts?cell';

type Inputs = [boxes: Box[]];

const SIDE = 5;
const FLOOR = floorOf(SIDE, SIDE);
const VIEW = viewAround([FLOOR, boxOf([0, 0, 0, 1, 1, 3])]);
const TONES: Tone[] = ['teal', 'violet', 'blue', 'orange', 'gold', 'stone'];

/** Each scene lists its boxes, as the min corner's three numbers and then the max corner's. */
const OPENING = [
  // A crate in front of a long wall, and one behind it.
  '0 1 0 5 2 2, 0 2 0 1 3 1',
  '4 1 0 5 2 2, 0 2 0 5 3 1',
  // A beam on two posts, with a crate under it.
  '0 2 2 5 3 3, 4 2 0 5 3 2, 0 2 0 1 3 2, 2 2 0 3 4 1',
];
const EDGE_CASES = [
  // A beam that runs into the back of a wall, and one that comes out at the front, which is a cycle.
  '0 2 0 5 3 2, 3.5 0 0 4.5 2.5 1',
  '0 2 0 5 3 2, 3.5 0 0 4.5 4.5 1',
  // Two outlines only touch, and an arrow between them would close a cycle.
  '1 4 0 3 5 1, 1 2 1 2 5 2, 2 2 0 3 3 3',
  // Cycles of three, of three with a box outside it, and of two.
  '1 3 0 4 4 1, 1 1 1 2 4 2, 2 2 0 3 3 3',
  '0 4 0 1 5 1, 3 1 0 4 4 1, 1 1 1 4 2 2, 2 2 0 3 3 3',
  '2 0 0 3 5 2, 0 2 0 5 3 2',
];

const sceneOf = (text: string): Inputs => [text.split(', ').map((box) => boxOf(box.split(' ').map(Number)))];

/** Beams and posts that touch, but do not run into each other. */
function pileOf(seed: number): Inputs {
  const random = createRandom(seed);
  const boxes: Box[] = [];
  while (boxes.length < TONES.length) {
    const size = [1, 1, 1].with(randomBelow(random, 3), 3);
    const min = [SIDE, SIDE, 3].map((room, axis) => randomBelow(random, room - size[axis] + 1));
    const box = boxOf([...min, ...min.map((low, axis) => low + size[axis])]);
    const isHeldUp =
      min[2] === 0 || boxes.some((under) => intersect(under, { ...box, min: { ...box.min, z: min[2] - 1 } }));
    if (isHeldUp && !boxes.some((other) => intersect(other, box))) boxes.push(box);
  }
  return [boxes];
}

const listsEachOnce = (boxes: readonly Box[], order: readonly number[]): boolean =>
  order.length === boxes.length && boxes.every((_, index) => order.includes(index));

export default defineCodeExercise<Inputs, number[] | null>({
  id: 'order-the-boxes',
  title: 'Put the boxes in order',
  description:
    'A function to edit, and a few numbered boxes. They are painted in the order that your code returns, with stripes ' +
    'on the wrong pixels, beside the true picture.',
  code,
  starter,
  name: 'paintOrder',
  cases: () => [
    ...OPENING.map(sceneOf),
    ...Array.from({ length: 11 }, (_, seed) => pileOf(seed + 1)),
    ...EDGE_CASES.map(sceneOf),
  ],
  result: { expected: 'a list of indices, or null', schema: v.nullable(listOf(NUMBER, 100)) },
  judge([boxes], order) {
    const graph = allPairsGraph(boxes);
    const { order: sorted, cycle } = topologicalSort(graph);
    if (!order)
      return cycle ? null : `You returned null, but there is no cycle: ${sorted.join(', ')} is an order that works.`;
    if (cycle)
      return `Box ${cycle[0]} hides ${[...cycle.slice(1), cycle[0]].join(', which hides ')}. That is a cycle, so the answer is null.`;
    if (!listsEachOnce(boxes, order))
      return `The order must hold each index from 0 to ${boxes.length - 1} exactly once.`;
    // A pair in the wrong order does no harm where a third box covers both.
    if (mistakesIn(wholePieces(boxes, order)).area === 0) return null;
    const [{ front, back }] = order.flatMap((hider, place) =>
      graph[hider].filter((hidden) => order.indexOf(hidden) > place).map((hidden) => ({ front: hider, back: hidden })),
    );
    return `Box ${front} hides part of box ${back}, but you paint ${front} first.`;
  },
  View({ inputs: [boxes], result }) {
    const painted = wholePieces(boxes, result && listsEachOnce(boxes, result) ? result : []);
    const mistakes = mistakesIn(painted);
    const sprite = (index: number) => <Block box={boxes[index]} tone={TONES[index]} />;
    return (
      <>
        <div class="panels abreast">
          <div>
            <p class="panel-title">In your order</p>
            <Stage view={VIEW} label="The boxes in your order">
              <Drawing>
                <Ground box={FLOOR} />
                {painted.length === 0 && boxes.map((box) => <Block box={box} tone="floor" look="iso-sketch" />)}
                <Painting pieces={painted} sprite={sprite} />
                <WrongMarks {...mistakes} />
              </Drawing>
            </Stage>
          </div>
          <div>
            <p class="panel-title">The true picture</p>
            <Stage view={VIEW} label="The true picture">
              <Drawing>
                <Ground box={FLOOR} />
                <Painting pieces={drawOrder(boxes)} sprite={sprite} />
              </Drawing>
              <BoxNames boxes={boxes} nameOf={String} />
            </Stage>
          </div>
        </div>
        <Readouts>
          <Readout label="Your order">
            {painted.length > 0 ? painted.map(({ index }) => index).join(', ') : result === null ? 'null' : '–'}
          </Readout>
          {painted.length > 0 && <WrongCount {...mistakes} />}
        </Readouts>
      </>
    );
  },
});
