import * as v from 'valibot';
import { rotate } from '../../../lib/geometry/index.ts';
import { createFlight } from '../../../lib/thrusters/index.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Arrow } from '../../kit/stage/Arrow.tsx';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { flip } from '../art/ShipArt.tsx';
import { Space, Trail } from '../art/Space.tsx';
import { flyCommands, speedOf } from '../flying/lane.ts';
import { bodyOf } from '../world/bodies.ts';
import { SHIPS } from '../world/ships.ts';

const FIELD = { width: 24, height: 12 };
const SPEED = 5;
const flight = createFlight(bodyOf('blue'));

export default defineFigure({
  id: 'braking',
  version: 1,
  title: 'The brake points the wrong way',
  description:
    'A ship drifts to the right with its nose turned by an angle that you set, and holds S for as long as that ' +
    'helps. An arrow shows the velocity that is left, which grows with the angle.',
  schema: v.object({ turned: integerFrom(0, 90) }),
  initial: { turned: 40 },
  View({ state: { turned }, set }) {
    const angle = ((turned - 90) * Math.PI) / 180;
    const start = flight.start({ position: { x: -9.5, y: 3.8 }, velocity: { x: SPEED, y: 0 }, angle });
    // Easing off at the end keeps the last step from overshooting.
    const states = flyCommands(flight, start, 60, ({ velocity }) => ({
      type: 'acceleration',
      forward: -Math.min(1, Math.max(0, 8 * rotate(velocity, -angle).y)),
    }));
    const { position, velocity } = states[60];
    return (
      <>
        <Space field={FIELD} label="The ship braking">
          <Trail ship={SHIPS.blue} states={states} ghostEvery={15} />
          <Drawing>
            <Arrow
              from={flip(position)}
              to={flip({ x: position.x + velocity.x, y: position.y + velocity.y })}
              head={0.6}
              color="teal"
            />
          </Drawing>
        </Space>
        <Readouts>
          <Readout label="Speed before">{formatNumber(SPEED, 1)} m/s</Readout>
          <Readout label="Speed left" color="teal">
            {formatNumber(speedOf(states[60]), 1)} m/s
          </Readout>
        </Readouts>
        <Slider
          label="Nose turned by"
          value={turned}
          min={0}
          max={90}
          step={5}
          text={`${turned}°`}
          onChange={(next) => set({ turned: next })}
        />
      </>
    );
  },
});
