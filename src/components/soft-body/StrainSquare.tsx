import * as v from 'valibot';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { linearStrain } from '../../lib/soft-body/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Handle } from '../kit/stage/Handle.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { Ghost, Slab } from './art/Slab.tsx';
import { range } from './world/fields.ts';
import { mapMesh, restMesh, samples } from './world/mesh.ts';

const HALF = 100;
const SQUARE = { width: 2 * HALF, height: 2 * HALF, columns: 4, rows: 4 };
const MESH = restMesh(SQUARE);
const CIRCLE = samples(48, (turn) => ({
  x: HALF + HALF * Math.cos(2 * Math.PI * turn),
  y: HALF + HALF * Math.sin(2 * Math.PI * turn),
}));
const SIDE = range(-160, -90, 160, 90);
const TOP = range(-160, -130, 160, 130);

export default defineFigure({
  id: 'strain-square',
  version: 1,
  title: 'The strain of a small square',
  description:
    'A ruled square with a circle on it. Drag the middle of its right side and of its top to stretch, shear or turn ' +
    'it. Readouts give the stretch along x, the stretch along y, and the shear.',
  schema: v.object({ side: SIDE.schema, top: TOP.schema }),
  initial: { side: { x: 130, y: 0 }, top: { x: 40, y: -90 } },
  View({ state: { side, top }, set }) {
    function deform({ x, y }: Vec2): Vec2 {
      const [across, up] = [x / HALF - 1, 1 - y / HALF];
      return { x: across * side.x + up * top.x, y: across * side.y + up * top.y };
    }
    // The screen's y is down, and the article's is up.
    const strain = linearStrain({ xx: side.x / HALF - 1, xy: top.x / HALF, yx: -side.y / HALF, yy: -top.y / HALF - 1 });
    return (
      <>
        <Stage view={{ x: -330, y: -180, width: 660, height: 360 }} label="The square">
          <Drawing>
            <Slab mesh={mapMesh(MESH, deform)} />
            <path class="curve" d={polyline(CIRCLE.map(deform))} stroke="var(--orange)" />
            <Ghost x={-HALF} y={-HALF} {...SQUARE} />
          </Drawing>
          <Handle name="Right side" at={side} color="violet" step={5} onMove={(to) => set({ side: SIDE.keep(to) })} />
          <Handle name="Top" at={top} color="violet" step={5} onMove={(to) => set({ top: TOP.keep(to) })} />
        </Stage>
        <Readouts>
          {(
            [
              ['Stretch in x', strain.xx],
              ['Stretch in y', strain.yy],
              ['Shear', strain.xy],
            ] as const
          ).map(([label, value]) => (
            <Readout label={label} color="orange">
              {formatNumber(value, 2)}
            </Readout>
          ))}
        </Readouts>
      </>
    );
  },
});
