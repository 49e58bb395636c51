import type { JSX } from 'preact';
import { createFlight, shipBody, wrenchOf, type Ship } from '../../../lib/thrusters/index.ts';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { flyCommands } from '../flying/lane.ts';
import { CenterOfMass, WrenchMarks, WrenchReadouts } from './marks.tsx';
import { ShipStage } from './ShipStage.tsx';
import { Space, Trail } from './Space.tsx';

const FIELD = { width: 13.2, height: 12 };

/** What fixed throttles do: the wrench on a still ship, and where it takes the ship from rest. */
export function Outcome({ ship, throttles, steps }: { ship: Ship; throttles: number[]; steps: number }): JSX.Element {
  const body = shipBody(ship);
  const wrench = wrenchOf(body.thrusters, throttles);
  const flight = createFlight(body);
  const states = flyCommands(flight, flight.start({ position: { x: 0, y: -3.6 } }), steps, () => ({
    type: 'throttles',
    throttles,
  }));
  return (
    <>
      <div class="panels abreast">
        <ShipStage ship={ship} throttles={throttles} numbered>
          <Drawing>
            <WrenchMarks wrench={wrench} />
          </Drawing>
          <CenterOfMass />
        </ShipStage>
        <Space field={FIELD} label="Where those throttles take it">
          <Trail ship={ship} states={states} ghostEvery={steps / 3} />
        </Space>
      </div>
      <WrenchReadouts wrench={wrench} />
    </>
  );
}
