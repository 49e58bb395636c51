import * as v from 'valibot';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { drawOrder, type Box } from '../../../lib/isometric/index.ts';
import { allPairsGraph, boxOf, faceOf, topologicalSort } from '../../../lib/isometric/internal.ts';
import { Block, Ground } from '../../isometric/art/blocks.tsx';
import { FloorHandle } from '../../isometric/art/FloorHandle.tsx';
import { GraphStage } from '../../isometric/art/GraphStage.tsx';
import { Painting } from '../../isometric/art/Painting.tsx';
import { viewAround, worldLoop } from '../../isometric/art/screen.ts';
import { floorOf, placeIn, rangeOn } from '../../isometric/world/places.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import { defineHandsExercise } from '../define-hands-exercise.tsx';
import { BoxNames } from './BoxNames.tsx';
import { intersect } from './intersect.ts';

type Beam = { place: Vec2; lift: number };
type State = { beams: Beam[] };

const FLOOR = floorOf(7, 7);
const POST = boxOf([3, 3, 0, 4, 4, 3]);
const HIGHEST = 2;
const BEAM_SIZES = [
  { x: 3, y: 1 },
  { x: 1, y: 3 },
];
const RANGES = BEAM_SIZES.map((size) => rangeOn(FLOOR, size));
const VIEW = viewAround([FLOOR, boxOf([0, 0, 0, 3, 3, HIGHEST + 1])], 12);
const NODES = [
  { name: 'A', tone: 'teal', x: -95, y: 55 },
  { name: 'B', tone: 'blue', x: 95, y: 55 },
  { name: 'C', tone: 'orange', x: 0, y: -75 },
] as const;
const PAIRS = [
  [0, 1],
  [0, 2],
  [1, 2],
];

const nameOf = (index: number): string => NODES[index].name;

function boxesOf(beams: readonly Beam[]): Box[] {
  const moved = beams.map(({ place: { x, y }, lift }, index) => {
    const [dx, dy] = [BEAM_SIZES[index].x / 2, BEAM_SIZES[index].y / 2];
    return boxOf([x - dx, y - dy, lift, x + dx, y + dy, lift + 1]);
  });
  return [...moved, POST];
}

const beamIn = (index: number): v.GenericSchema<unknown, Beam> =>
  v.object({ place: placeIn(RANGES[index]), lift: numberFrom(0, HIGHEST) });

export default defineHandsExercise<State, null>({
  id: 'build-a-cycle',
  version: 1,
  title: 'Build a cycle',
  description:
    'A fixed post, and two beams to slide over the floor and lift. Beside them, a graph has an arrow from each box to ' +
    'those that it hides.',
  wide: true,
  schema: v.object({ beams: v.tuple([beamIn(0), beamIn(1)]) }),
  initial: {
    beams: [
      { place: { x: 4.5, y: 2.5 }, lift: 0 },
      { place: { x: 5, y: 5 }, lift: 0 },
    ],
  },
  worked: {
    beams: [
      { place: { x: 3.5, y: 4.5 }, lift: 0 },
      { place: { x: 2.5, y: 3.5 }, lift: 1 },
    ],
  },
  cases: () => [null],
  judge({ beams }) {
    const boxes = boxesOf(beams);
    const clash = PAIRS.find(([a, b]) => intersect(boxes[a], boxes[b]));
    if (clash) return `${clash.map(nameOf).join(' and ')} run into each other. They may touch, but no more.`;
    const graph = allPairsGraph(boxes);
    const { order, cycle } = topologicalSort(graph);
    if (cycle) return null;
    const apart = PAIRS.find(([a, b]) => !graph[a].includes(b) && !graph[b].includes(a));
    const reason = apart
      ? `${apart.map(nameOf).join(' and ')} share no pixels, so they have no arrow.`
      : `Every pair has an arrow, but nothing hides ${nameOf(order[2])}.`;
    return `The order ${order.map(nameOf).join(', ')} paints this correctly. ${reason}`;
  },
  View({ state: { beams }, set }) {
    const boxes = boxesOf(beams);
    const graph = allPairsGraph(boxes);
    const cycle = topologicalSort(graph).cycle ?? [];
    const change = (index: number, part: Partial<Beam>): void =>
      set({ beams: beams.with(index, { ...beams[index], ...part }) });
    return (
      <div class="panels">
        <div>
          <Stage view={VIEW} label="The post and the beams">
            <Drawing>
              <Ground box={FLOOR} />
              {boxes.map(({ min, max }) => (
                <path d={worldLoop(faceOf({ min, max: { ...max, z: 0 } }, 'z'))} fill="#000" opacity={0.18} />
              ))}
              <Painting
                pieces={drawOrder(boxes)}
                sprite={(index) => <Block box={boxes[index]} tone={NODES[index].tone} />}
              />
            </Drawing>
            <BoxNames boxes={boxes} nameOf={(index) => (boxes[index] === POST ? nameOf(index) : '')} />
            {beams.map(({ place, lift }, index) => (
              <FloorHandle
                name={`Beam ${nameOf(index)}`}
                at={place}
                z={lift + 1}
                range={RANGES[index]}
                grain={2}
                onMove={(to) => change(index, { place: to })}
              >
                <circle class="handle-dot" r={11} />
                <text class="iso-letter" style={{ fill: 'var(--paper)' }}>
                  {nameOf(index)}
                </text>
              </FloorHandle>
            ))}
          </Stage>
          <div class="sliders">
            {beams.map(({ lift }, index) => (
              <Slider
                label={`Lift ${nameOf(index)}`}
                color={NODES[index].tone}
                value={lift}
                min={0}
                max={HIGHEST}
                step={0.5}
                onChange={(to) => change(index, { lift: to })}
              />
            ))}
          </div>
        </div>
        <GraphStage
          graph={graph}
          nodes={NODES}
          arrowColor={(from, to) => (cycle.includes(from) && cycle.includes(to) ? 'red' : 'ink')}
          isFilled={() => true}
          isRinged={(node) => cycle.includes(node)}
        />
      </div>
    );
  },
});
