import * as v from 'valibot';
import type { FlightModel } from '../../../lib/thrusters/index.ts';

import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { numberFrom } from '../../kit/state/fields.ts';
import { degrees } from '../art/ShipArt.tsx';
import { Cockpit } from '../flying/Cockpit.tsx';
import { LanePlot } from '../flying/LanePlot.tsx';
import { latest } from '../flying/lane.ts';
import { useLanes } from '../flying/use-lanes.ts';
import { DRAGS, TURN_DRAG } from '../world/drags.ts';
import { SHIPS } from '../world/ships.ts';

const FIELD = { width: 13, height: 16 };
const MODELS: Record<string, FlightModel> = {
  'Free spin': {},
  'Turn drag': { turnDrag: TURN_DRAG },
  'No spin': { turnInertia: false, responseTime: 0.4 },
};
const COLORS = ['orange', 'teal', 'violet'] as const;
const LANES = Object.entries(MODELS).map(([title, model], index) => ({
  title,
  color: COLORS[index],
  ship: SHIPS.blue,
  model: { ...model, drag: DRAGS.linear.drag },
  from: { x: 3.5, y: -6 },
}));

export default defineFigure({
  id: 'turning',
  version: 1,
  title: 'One tap of a turn key',
  description:
    'Three ships hold W and tap A once. The first keeps spinning and flies a loop. The second’s spin dies away, and ' +
    'the third’s stops with the key, so both fly off on a new heading. A plot shows each one’s spin, and ' +
    'a slider sets the length of the tap.',
  autoplay: true,
  schema: v.object({ tap: numberFrom(0, 0.8) }),
  initial: { tap: 0.5 },
  View({ state: { tap }, set }) {
    const flown = useLanes(tap, FIELD, LANES, [
      [1, { forward: 1 }],
      [tap, { forward: 1, turn: 1 }],
      [3.2 - tap, { forward: 1 }],
    ]);
    return (
      <Cockpit
        {...flown}
        ghostEvery={21}
        below={(tracks) => (
          <>
            <div class="panels abreast">
              {tracks.map((track) => (
                <p class="hint">turned {formatNumber(degrees(latest(track).angle))}°</p>
              ))}
            </div>
            <LanePlot measure="spin" lanes={flown.lanes} tracks={tracks} seconds={4.2} most={150} />
          </>
        )}
      >
        <Slider
          label="Tap A for"
          value={tap}
          min={0}
          max={0.8}
          step={0.05}
          text={`${formatNumber(tap, 2)} s`}
          onChange={(next) => set({ tap: next })}
        />
      </Cockpit>
    );
  },
});
