import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { createGrid, materialPoint, UNKNOWNS_A_NODE, valueAt } from '../../lib/soft-body/internal.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Dot } from '../kit/plot/live-marks.tsx';
import { Handle } from '../kit/stage/Handle.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Slab } from './art/Slab.tsx';
import { range } from './world/fields.ts';
import { followMesh, restMesh } from './world/mesh.ts';

const CELL = 100;
const COLUMNS = 5;
const PULL = range(-70, -70, 70, 70);
/** Higher derivatives move the material less, so a pull counts for more. */
const NUMBERS = [
  { label: 'value', gain: 1 },
  { label: '∂x', gain: 2.5 },
  { label: '∂y', gain: 2.5 },
  { label: '∂xx', gain: 7 },
  { label: '∂xy', gain: 7 },
  { label: '∂yy', gain: 7 },
];
const SHAPES = [
  { value: 3, label: 'block' },
  { value: 1, label: 'one row' },
];

function createShaper(rows: number) {
  const grid = createGrid({ width: COLUMNS * CELL, height: rows * CELL, columns: COLUMNS, rows });
  const field = new Float64Array(UNKNOWNS_A_NODE * grid.nodes.length);
  const centred = ({ x, y }: Vec2): Vec2 => ({ x: x - grid.width / 2, y: y - grid.height / 2 });
  function follow(rests: readonly Vec2[]): () => Vec2[] {
    const points = rests.map((rest) => materialPoint(grid, rest));
    return () =>
      points.map((point) => {
        const { x, y } = valueAt(point, field);
        return centred({ x: point.rest.x + x, y: point.rest.y + y });
      });
  }
  const mesh = followMesh({ follow }, restMesh({ ...grid, columns: 4 * COLUMNS, rows: 4 * rows }));
  const middle = UNKNOWNS_A_NODE * grid.indexOf((COLUMNS - 1) / 2, (rows - 1) / 2);
  return {
    nodes: grid.nodes.map(({ x, y }) => centred({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL })),
    shape: (order: number, { x, y }: Vec2) => {
      const { gain } = NUMBERS[order];
      field.fill(0).set([gain * x, gain * y], middle + 2 * order);
      return mesh();
    },
  };
}

export default defineFigure({
  id: 'one-node',
  version: 1,
  title: 'What one node can do',
  description:
    'A ruled block with fifteen nodes, or a single row of five. Choose the middle node’s value or one of its five ' +
    'derivatives, and drag a handle to set it. The ruling bulges, tilts or curves near that node and nowhere else.',
  schema: v.object({
    pull: PULL.schema,
    order: integerFrom(0, 5),
    rows: v.picklist([1, 3]),
  }),
  initial: { pull: { x: 20, y: -55 }, order: 0, rows: 3 },
  View({ state: { pull, order, rows }, set }) {
    const { nodes, shape } = useMemo(() => createShaper(rows), [rows]);
    return (
      <>
        <Stage view={{ x: -290, y: -175, width: 580, height: 350 }} label="The body and its nodes">
          <Drawing>
            <Slab mesh={shape(order, pull)} />
            <path class="curve" d={`M0 0L${pull.x} ${pull.y}`} stroke="var(--violet)" />
          </Drawing>
          {nodes.map((node) => (
            <Dot at={node} color="blue" />
          ))}
          <Handle name="The node’s vector" at={pull} color="violet" onMove={(to) => set({ pull: PULL.keep(to) })} />
        </Stage>
        <Choice
          label="Set its"
          value={order}
          options={NUMBERS.map(({ label }, value) => ({ value, label }))}
          onChange={(next) => set({ order: next })}
        />
        <Choice label="Nodes" value={rows} options={SHAPES} onChange={(next) => set({ rows: next })} />
      </>
    );
  },
});
