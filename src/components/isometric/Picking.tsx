import * as v from 'valibot';
import { drawOrder, pick, unproject, type Vec3 } from '../../lib/isometric/index.ts';
import { boxOf, faceOf } from '../../lib/isometric/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Handle } from '../kit/stage/Handle.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { Block, Ground } from './art/blocks.tsx';
import { Painting } from './art/Painting.tsx';
import { onScreen, TILE, vec, viewAround, worldLine, worldLoop } from './art/screen.ts';
import { placeIn } from './world/places.ts';
import { FIXTURES, FLOOR } from './world/yard.ts';

const BOXES = [...FIXTURES, FLOOR];
const VIEW = viewAround(BOXES);
const PIECES = drawOrder(FIXTURES);

const spell = ({ x, y, z }: Vec3): string => [x, y, z].map((part) => formatNumber(part, 1)).join(', ');

export default defineFigure({
  id: 'picking',
  version: 1,
  title: 'What is under the pointer',
  description:
    'A yard with a wall, a tower, a gate and a bench, and a probe to move over the screen. The face that the probe ' +
    'is on lights up. A dashed diamond shows the floor tile that lands on the same pixel, though it may be hidden.',
  schema: v.object({ probe: placeIn({ x: [VIEW.x, VIEW.x + VIEW.width], y: [VIEW.y, VIEW.y + VIEW.height] }) }),
  initial: { probe: { x: 12, y: 30 } },
  View({ state: { probe }, set }) {
    const hit = pick(BOXES, probe, TILE);
    const ground = unproject(probe, TILE);
    const [x, y] = [Math.floor(ground.x), Math.floor(ground.y)];
    const raised = hit && BOXES[hit.index] !== FLOOR ? hit : null;
    const foot = raised && vec(raised.point.x, raised.point.y);
    return (
      <>
        <Stage view={VIEW} label="The yard">
          <Drawing>
            <Ground box={FLOOR} />
            <Painting pieces={PIECES} sprite={(index) => <Block box={FIXTURES[index]} tone="stone" />} />
            {raised && <path class="iso-overlap" d={worldLoop(faceOf(BOXES[raised.index], raised.face))} />}
            <path
              class="iso-outline dashed"
              stroke="var(--ink)"
              d={worldLoop(faceOf(boxOf([x, y, 0, x + 1, y + 1, 0]), 'z'))}
            />
            {foot && (
              <g>
                <path class="curve" stroke="var(--violet)" d={worldLine(raised.point, foot)} />
                <ellipse fill="var(--violet)" cx={onScreen(foot).x} cy={onScreen(foot).y} rx={5} ry={2.5} />
              </g>
            )}
          </Drawing>
          <Handle name="Probe" at={probe} color="violet" onMove={(to) => set({ probe: to })} />
        </Stage>
        <Readouts>
          <Readout label="At floor level" glyph="dashes">
            {spell(ground)}
          </Readout>
          <Readout label="The point you see" color="violet" glyph="dot">
            {hit ? spell(hit.point) : 'nothing'}
          </Readout>
        </Readouts>
      </>
    );
  },
});
