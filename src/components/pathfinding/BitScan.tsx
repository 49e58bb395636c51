import * as v from 'valibot';
import { terrainAt, tileIndex } from '../../lib/maps/internal.ts';
import { JumpStops } from '../../lib/pathfinding/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { countOf } from '../kit/format.ts';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Dots } from './art/game-marks.tsx';
import { centerOf, RouteLine } from './art/marks.tsx';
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

const isStop = (x: number): boolean => stops.stopsAt(x, ROW, EAST);
const isDeadEnd = (x: number): boolean => !(rules.moves[tileIndex(LANE, { x, y: ROW })] & (1 << EAST));
const isOpen = (x: number, y: number): boolean => terrainAt(LANE, { x, y }) === 'grass';
/** Each tile just past the end of a wall, and the side on which that wall was. */
const openings = columns.flatMap((x) =>
  [-1, 1].flatMap((side) => (isStop(x) && isOpen(x, ROW + side) && !isOpen(x - 1, ROW + side) ? [{ x, side }] : [])),
);

const ROWS: { title: string; bit: (column: number, runner: number) => boolean }[] = [
  { title: 'Where any run must stop', bit: isStop },
  { title: 'A mask: ahead of the runner', bit: (column, runner) => column > runner },
  { title: 'Both: the first 1 ends the leap', bit: (column, runner) => column > runner && isStop(column) },
];
const ROW_PITCH = 2.3;
const topOf = (row: number): number => LANE.height + 1.3 + row * ROW_PITCH;
const cellsText = (cells: number[]): string => cells.map((x) => `M${x}.05 0h.9v1h-.9z`).join('');
const VIEW = { width: LANE.width, height: topOf(ROWS.length - 1) + 1.1 };

export default defineFigure({
  id: 'bit-scan',
  version: 1,
  title: 'A run as a search for the next bit',
  description:
    'A runner faces east along a lane. Under each tile is one bit, which is 1 where a side opens or the way ends. A ' +
    'mask clears the bits behind the runner, and its leap ends at the first 1 that is left. Move the runner.',
  schema: v.object({ x: integerFrom(0, LANE.width - 1) }),
  initial: { x: 6 },
  View({ state: { x }, set }) {
    const runner = { x, y: ROW };
    const steps = stops.scan(tileIndex(LANE, runner), x, ROW, EAST);
    const end = { x: isDeadEnd(x) ? x : (columns.find((column) => column > x && isStop(column)) ?? x), y: ROW };
    const color = steps > 0 ? 'teal' : 'muted';
    return (
      <>
        <Stage view={VIEW} label="The lane and its bits">
          <Drawing>
            <svg width={LANE.width} height={LANE.height} class="clipped">
              <Terrain map={LANE} />
            </svg>
            {openings.map(({ x: column, side }) => (
              <Arrow
                from={centerOf({ x: column, y: ROW })}
                to={centerOf({ x: column, y: ROW + 1.1 * side })}
                head={0.3}
                color="teal"
              />
            ))}
            {ROWS.map(({ bit }, row) => (
              <g class="bit-cells" transform={`translate(0 ${topOf(row)})`}>
                <path d={cellsText(columns.filter((column) => !bit(column, x)))} />
                <path class={row === 1 ? 'mask' : 'set'} d={cellsText(columns.filter((column) => bit(column, x)))} />
              </g>
            ))}
            {end.x > x && (
              <path class="curve" d={cellsText([end.x])} transform={`translate(0 ${topOf(2)})`} stroke="var(--ink)" />
            )}
            <RouteLine tiles={[runner, end]} color={color} />
            <Dots tiles={[end]} color={color} size={0.45} />
          </Drawing>
          {ROWS.map(({ title, bit }, row) => (
            <>
              <Label at={{ x: 0, y: topOf(row) }} dy={-10} color={row === 1 ? 'violet' : 'teal'} class="bare">
                {title}
              </Label>
              {columns.map((column) => (
                <Label
                  at={{ x: column + 0.5, y: topOf(row) + 0.5 }}
                  anchor="middle"
                  class="bit bare"
                  color={bit(column, x) ? 'ink' : 'muted'}
                >
                  {Number(bit(column, x))}
                </Label>
              ))}
            </>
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
