import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Ship } from '../../../lib/thrusters/index.ts';

import { round } from '../../kit/format.ts';
import { SHIP_IDS } from '../world/ships.ts';
import { flamesOf, partsOf } from './thruster-shapes.ts';
import './ships.css';

/** The right half of each hull, nose up. The left half is its mirror image, in shade. */
const SQUARE = 'M0 1.05L.3 .98L.62 .66V-.6L.42-.8H0Z';
const CURVED = 'M0 1.2C.3 1.15 .36 .6 .48 .35C.62 .1 .9 0 .82-.45C.6-.4 .5-.8 .2-.8H0Z';
const TRIANGLE = 'M0 1.35L.22 .7L.86-.68L.5-.8H0Z';
const HULLS: Record<string, string> = { teal: CURVED, purple: CURVED, red: TRIANGLE };

export const degrees = (radians: number): number => round((radians * 180) / Math.PI);

/** The library's y points up, and a drawing's points down. This turns a point of either into the other. */
export function flip({ x, y }: Vec2): Vec2 {
  return { x, y: -y };
}

type Props = {
  ship: Ship;
  throttles?: readonly number[];
  at?: Vec2;
  angle?: number;
  center?: Vec2;
  ghost?: boolean;
  /** Draws it larger than life. */ size?: number;
};

/** A ship with its supports and flames. It turns about `center`, which is placed `at`. */
export function ShipArt({
  ship,
  throttles = [],
  at = { x: 0, y: 0 },
  angle = 0,
  center,
  ghost,
  size = 1,
}: Props): JSX.Element {
  const look = SHIP_IDS.find((id) => id === ship.look) ?? 'yellow';
  const hull = HULLS[look] ?? SQUARE;
  const [parts, flames] = [partsOf(ship), flamesOf(ship, throttles)];
  const transform =
    `translate(${round(at.x)} ${round(-at.y)}) scale(${size} ${-size}) rotate(${degrees(angle)})` +
    (center ? ` translate(${round(-center.x)} ${round(-center.y)})` : '');
  return (
    <g class={`ship ${look}${ghost ? ' ghost' : ''}`} transform={transform}>
      {!ghost && <path class="support" d={parts.supports} />}
      <path class="hull" d={hull} />
      <path class="hull shaded" d={hull} transform="scale(-1 1)" />
      <path class="stripe" d="M-.09-.78h.18V0h-.18z" />
      <path class="canopy" d="M0 .78C.2 .74 .25 .3 .2 .14H-.2C-.25 .3-.2 .74 0 .78Z" />
      {flames.plumes && <path class="plume" d={flames.plumes} />}
      {flames.cores && <path class="plume-core" d={flames.cores} />}
      {!ghost && <path class="nozzle" d={parts.nozzles} />}
      {!ghost && parts.broken && <path class="nozzle broken" d={parts.broken} />}
      {!ghost && parts.crosses && <path class="cross" d={parts.crosses} />}
    </g>
  );
}
