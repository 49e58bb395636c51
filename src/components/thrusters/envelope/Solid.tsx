import * as v from 'valibot';
import { envelope } from '../../../lib/thrusters/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { degrees } from '../art/ShipArt.tsx';
import { ShipChoice } from '../art/ShipChoice.tsx';
import { ShipStage } from '../art/ShipStage.tsx';
import { CAMERA, FIRST_CAMERA, SolidView } from '../art/SolidView.tsx';
import { pictureOf, type Camera } from '../art/solid-picture.ts';
import { SHIPS, type ShipId } from '../world/ships.ts';
import { bodyOf } from '../world/bodies.ts';
import { SHIP_ID } from '../world/thruster-state.ts';

export default defineFigure<Camera & { ship: ShipId }>({
  id: 'solid',
  version: 1,
  title: 'Everything that a ship can do',
  description:
    'A faceted solid whose three axes are sideways force, forward force and torque. Every point inside it is ' +
    'something that the chosen ship can do. Drag it or use the slider to turn it.',
  wide: true,
  schema: v.object({ ship: SHIP_ID, ...CAMERA }),
  initial: { ship: 'blue', ...FIRST_CAMERA },
  View: ({ state, set }) => (
    <div class="panels">
      <div>
        <SolidView picture={pictureOf(envelope(bodyOf(state.ship).thrusters), state)} onTurn={set} aspect={1.1} />
        <Slider
          label="Turn the solid"
          value={state.yaw}
          min={-3.15}
          max={3.15}
          step={0.05}
          text={`${formatNumber(degrees(state.yaw))}°`}
          onChange={(yaw) => set({ yaw })}
        />
      </div>
      <div>
        <ShipStage ship={SHIPS[state.ship]} extent={[3.3, 2.4]} raised={0.35} />
        <ShipChoice value={state.ship} onChange={(ship) => set({ ship })} />
      </div>
    </div>
  ),
});
