import * as v from 'valibot';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { tileAt } from '../../lib/maps/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { countOf } from '../kit/format.ts';
import { Label } from '../kit/stage/Label.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { CostReadout, Dots } from './art/game-marks.tsx';
import { RouteLine } from './art/marks.tsx';
import { MapCanvas } from './editor/MapCanvas.tsx';
import { finderOn } from './world/finders.ts';
import { RAMPART } from './world/game-scenes.ts';

const LARGEST = 4;
const START = { x: 3, y: 2 };
const GOAL = { x: 21, y: 2 };
const finders = Array.from({ length: LARGEST }, (_, index) => finderOn(RAMPART, { size: index + 1 }));

export default defineFigure({
  id: 'giant',
  version: 1,
  title: 'An agent larger than a tile',
  description:
    'A rampart has gaps one, two and three tiles wide. A slider sets the size of a square agent, which goes ' +
    'through the nearest gap that it fits. Dots mark the tiles where its top left corner can be.',
  schema: v.object({ size: integerFrom(1, LARGEST) }),
  initial: { size: 2 },
  View({ state: { size }, set }) {
    const finder = finders[size - 1];
    const route = finder.find(START, GOAL);
    const { path } = finder.findNearest(START, GOAL);
    const places = [...RAMPART.tiles.keys()].filter((tile) => finder.fitsAt(tile));
    const body = ({ x, y }: Vec2, inset: number): string =>
      `M${x + inset} ${y + inset}h${size - 2 * inset}v${size - 2 * inset}H${x + inset}z`;
    const middle = ({ x, y }: Vec2): Vec2 => ({ x: x + (size - 1) / 2, y: y + (size - 1) / 2 });
    const inGap = path.find(({ x }) => x >= 14 - size / 2) ?? path[path.length - 1];
    const marks = (
      <>
        <g opacity={0.6}>
          <Dots tiles={places.map((tile) => tileAt(RAMPART, tile))} color="muted" size={0.2} />
        </g>
        <path d={path.map((tile) => body(tile, 0)).join('')} fill="var(--violet)" opacity={0.16} />
        <path class="body-outline" d={body(GOAL, 0.08)} stroke="var(--red)" />
        <path class="body-outline" d={body(START, 0.08)} stroke="var(--violet)" />
        <RouteLine tiles={path.map(middle)} />
        <g class="giant" transform={`translate(${inGap.x} ${inGap.y}) scale(${size})`}>
          <rect x={0.05} y={0.05} width={0.9} height={0.9} rx={0.2} />
          <path d="M.45 .36v.12M.7 .36v.12M.44 .68q.14 .08 .28 0" />
        </g>
      </>
    );
    return (
      <>
        <MapCanvas map={RAMPART} label="The rampart" marks={marks}>
          <Label at={{ x: START.x + size / 2, y: START.y }} dy={-10} color="violet">
            start
          </Label>
          <Label at={{ x: GOAL.x + size / 2, y: GOAL.y }} dy={-10} color="red">
            goal
          </Label>
        </MapCanvas>
        <Readouts>
          <CostReadout cost={route?.cost} />
          <Readout label="It fits on" color="muted" glyph="dots">
            {countOf(places.length, 'tile')}
          </Readout>
        </Readouts>
        <Slider
          label="Size"
          color="violet"
          value={size}
          min={1}
          max={LARGEST}
          text={`${size} × ${size} tiles`}
          onChange={(next) => set({ size: next })}
        />
      </>
    );
  },
});
