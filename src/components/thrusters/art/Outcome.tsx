import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { createFlight, shipBody, wrenchOf, type Ship } from '../../../lib/thrusters/index.ts';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { flyCommands } from '../flying/lane.ts';
import { CenterOfMass, WrenchMarks, WrenchReadouts } from './marks.tsx';
import { flip } from './ShipArt.tsx';
import { ShipStage } from './ShipStage.tsx';
import { Space, Trail } from './Space.tsx';

const FIELD = { width: 13.2, height: 12 };

type Props = {
  ship: Ship;
  throttles: number[];
  steps: number;
  from: Vec2;
  perNewton?: number;
  /** The end of a line that it ought to follow. */ aim?: Vec2;
};

/** What fixed throttles do: the wrench on a still ship, and where it takes the ship from rest. */
export function Outcome({ ship, throttles, steps, from, perNewton, aim }: Props): JSX.Element {
  const body = shipBody(ship);
  const wrench = wrenchOf(body.thrusters, throttles);
  const flight = createFlight(body);
  const states = flyCommands(flight, flight.start({ position: from }), steps, () => ({
    type: 'throttles',
    throttles,
  }));
  return (
    <>
      <div class="panels abreast">
        <ShipStage ship={ship} throttles={throttles} numbered>
          <Drawing>
            <WrenchMarks wrench={wrench} perNewton={perNewton} />
          </Drawing>
          <CenterOfMass />
        </ShipStage>
        <Space field={FIELD} label="Where those throttles take it">
          {aim && (
            <Drawing>
              <path class="curve dashed" d={polyline([from, aim].map(flip))} stroke="var(--violet)" />
            </Drawing>
          )}
          <Trail ship={ship} states={states} ghostEvery={steps / 3} />
        </Space>
      </div>
      <WrenchReadouts wrench={wrench} />
    </>
  );
}
