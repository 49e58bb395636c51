import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Ship } from '../../../lib/thrusters/index.ts';
import { powerOf, supportMassOf } from '../../../lib/thrusters/internal.ts';
import { round } from '../../kit/format.ts';
import { SHIP_IDS } from '../world/ships.ts';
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

/** From a thruster to the tip of its flame at full throttle. */
export const FLAME = { shortest: 0.5, perForce: 0.22 };

type Props = { ship: Ship; throttles?: readonly number[]; at?: Vec2; angle?: number; center?: Vec2; ghost?: boolean };

/** A ship with its supports and flames. It turns about `center`, which is placed `at`. */
export function ShipArt({ ship, throttles = [], at = { x: 0, y: 0 }, angle = 0, center, ghost }: Props): JSX.Element {
  const look = SHIP_IDS.find((id) => id === ship.look) ?? 'yellow';
  const hull = HULLS[look] ?? SQUARE;
  const transform =
    `translate(${round(at.x)} ${round(-at.y)}) scale(1 -1) rotate(${degrees(angle)})` +
    (center ? ` translate(${round(-center.x)} ${round(-center.y)})` : '');
  return (
    <g class={`ship ${look}${ghost ? ' ghost' : ''}`} transform={transform}>
      {!ghost &&
        ship.thrusters.map((thruster) => (
          <path
            class="support"
            d={`M0 0L${round(thruster.x)} ${round(thruster.y)}`}
            stroke-width={round(Math.min(0.5, 0.03 + 0.35 * Math.sqrt(supportMassOf(ship, thruster))))}
          />
        ))}
      <path class="hull" d={hull} />
      <path class="hull shaded" d={hull} transform="scale(-1 1)" />
      <path class="stripe" d="M-.09-.78h.18V0h-.18z" />
      <path class="canopy" d="M0 .78C.2 .74 .25 .3 .2 .14H-.2C-.25 .3-.2 .74 0 .78Z" />
      {ship.thrusters.map((thruster, index) => {
        const power = powerOf(thruster);
        const throttle = thruster.broken ? 0 : (throttles[index] ?? 0);
        const size = round(Math.min(1.6, 0.35 + 0.4 * Math.sqrt(power)));
        const length = round(((FLAME.shortest + FLAME.perForce * power) * Math.sqrt(throttle) - 0.15 * size) / size);
        const aim = degrees(Math.atan2(-thruster.fy, -thruster.fx));
        const flame = (long: number, wide: number): string =>
          `M.15 ${wide}Q${round(0.15 + long * 0.4)} ${round(wide * 1.7)} ${round(0.15 + long)} 0Q${round(0.15 + long * 0.4)} ${round(-wide * 1.7)} .15 ${-wide}Z`;
        return (
          <g transform={`translate(${round(thruster.x)} ${round(thruster.y)}) rotate(${aim}) scale(${size})`}>
            {length > 0 && <path class="plume" d={flame(length, 0.14)} />}
            {length > 0 && <path class="plume-core" d={flame(length * 0.55, 0.08)} />}
            {!ghost && (
              <path
                class={thruster.broken ? 'nozzle broken' : 'nozzle'}
                d="M-.2-.11H0L.18-.19V.19L0 .11H-.2Q-.27 0-.2-.11Z"
              />
            )}
            {!ghost && thruster.broken && <path class="cross" d="M-.24-.24L.24 .24M-.24 .24L.24-.24" />}
          </g>
        );
      })}
    </g>
  );
}
