import * as v from 'valibot';
import { tileIndex } from '../../lib/maps/internal.ts';
import { JumpStops } from '../../lib/pathfinding/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { countOf } from '../kit/format.ts';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Dots } from './art/game-marks.tsx';
import { RouteLine } from './art/marks.tsx';
import { Terrain } from './art/Terrain.tsx';
import { TileHandle } from './art/TileHandle.tsx';
import { finderOn } from './world/finders.ts';
import { LANE } from './world/game-scenes.ts';

const ROW = 1;
const EAST = 0;
const { rules } = finderOn(LANE);
const stops = new JumpStops(rules);
for (const tile of LANE.tiles.keys()) stops.update(tile);
const columns = Array.from({ length: LANE.width }, (_, x) => x);

export default defineFigure({
  id: 'bit-scan',
  version: 1,
  title: 'A run as a search for the next bit',
  description:
    'A runner faces east along a lane. Under each tile is one bit, which is 1 where a side opens or the way ' +
    'ends. Move the runner: its leap ends at the first 1 ahead.',
  schema: v.object({ x: integerFrom(0, LANE.width - 1) }),
  initial: { x: 6 },
  View({ state: { x }, set }) {
    const runner = { x, y: ROW };
    const steps = stops.scan(tileIndex(LANE, runner), x, ROW, EAST);
    const blocked = !(rules.moves[tileIndex(LANE, runner)] & (1 << EAST));
    const end = {
      x: blocked ? x : (columns.find((column) => column > x && stops.stopsAt(column, ROW, EAST)) ?? x),
      y: ROW,
    };
    const color = steps > 0 ? 'teal' : 'muted';
    return (
      <>
        <Stage view={{ width: LANE.width, height: LANE.height + 1.6 }} label="The lane and its bits">
          <Drawing>
            <svg width={LANE.width} height={LANE.height} class="clipped">
              <Terrain map={LANE} />
            </svg>
            <rect x={x + 1} y={3.25} width={end.x - x} height={1.1} rx={0.2} fill={`var(--${color})`} opacity={0.16} />
            <RouteLine tiles={[runner, end]} color={color} />
            <Dots tiles={[end]} color={color} size={0.45} />
          </Drawing>
          {columns.map((column) => (
            <Label
              at={{ x: column + 0.5, y: 3.8 }}
              anchor="middle"
              class={column === end.x ? 'bit found' : 'bit'}
              color={column === end.x ? color : column > x ? 'ink' : 'muted'}
            >
              {Number(stops.stopsAt(column, ROW, EAST))}
            </Label>
          ))}
          <TileHandle
            map={LANE}
            name="Runner"
            tile={runner}
            color="violet"
            anywhere
            onMove={(tile) => set({ x: tile.x })}
          />
        </Stage>
        <Readouts>
          <Readout label="Ahead" color={color} glyph="dot">
            {steps > 0 ? `a jump point, in ${countOf(steps, 'tile')}` : 'a dead end'}
          </Readout>
        </Readouts>
      </>
    );
  },
});
