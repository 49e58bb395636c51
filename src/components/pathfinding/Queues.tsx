import * as v from 'valibot';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { createHeap, createSortedArray, recordLastPush } from '../../lib/pathfinding/internal.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { countOf } from '../kit/format.ts';
import { Term } from '../kit/prose/Term.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';

/** Thirty scores, level by level. With the newcomer they fill five levels of a heap. */
const WAITING = [
  12, 14, 24, 16, 20, 28, 44, 18, 32, 22, 36, 30, 40, 48, 60, 26, 52, 34, 66, 38, 56, 42, 68, 46, 62, 50, 70, 54, 58,
  64,
];
const COLUMNS = 16;

const inRows = (index: number): Vec2 => ({ x: (index % COLUMNS) + 0.5, y: Math.floor(index / COLUMNS) * 1.1 + 0.55 });
function inTree(index: number): Vec2 {
  const level = 31 - Math.clz32(index + 1);
  return { x: ((index + 1.5 - 2 ** level) * COLUMNS) / 2 ** level, y: level * 1.2 + 0.55 };
}

const QUEUES = [
  { name: 'Sorted array', create: createSortedArray, place: inRows, height: 2.2, corner: 0.12 },
  { name: 'Heap', create: createHeap, place: inTree, height: 5.9, corner: 0.46 },
];

export default defineFigure({
  id: 'queues',
  version: 1,
  title: 'Adding a tile to a sorted array, and to a heap',
  description:
    'The same thirty scores in a sorted array and in a heap, drawn as a tree. A slider sets the score of a new ' +
    'tile. The array compares it with up to thirty others, and the heap with four at most.',
  schema: v.object({ score: integerFrom(10, 72) }),
  initial: { score: 41 },
  View: ({ state: { score }, set }) => (
    <>
      {QUEUES.map(({ name, create, place, height, corner }) => {
        const items = recordLastPush(create, WAITING, score).map((item, index) => ({ ...item, at: place(index) }));
        const compared = items.filter(({ role }) => role === 'compared').length;
        const branches = items.slice(1).map(({ at }, index) => polyline([place(index >> 1), at]));
        return (
          <div class="queue">
            <p class="panel-title" role="status">
              {name}: <Term color="orange">{countOf(compared, 'comparison')}</Term>
            </p>
            <Stage view={{ width: COLUMNS, height }} label={name}>
              <Drawing>
                {place === inTree && <path class="branches" d={branches.join('')} />}
                {items.map(({ at, role }) => (
                  <rect class={role} x={at.x - 0.46} y={at.y - 0.46} width={0.92} height={0.92} rx={corner} />
                ))}
              </Drawing>
              {items.map((item) => (
                <Label at={item.at} anchor="middle" class={`bare ${item.role}`}>
                  {item.score}
                </Label>
              ))}
            </Stage>
          </div>
        );
      })}
      <Slider
        label="The new tile’s f"
        color="teal"
        value={score}
        min={10}
        max={72}
        onChange={(f) => set({ score: f })}
      />
    </>
  ),
});
