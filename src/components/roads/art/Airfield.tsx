import type { JSX } from 'preact';
import type { Placement } from '../../../lib/curves/index.ts';
import type { Link } from '../../../lib/roads/index.ts';
import { pathText } from '../../curves/art/marks.tsx';
import { AIRPORT_VIEW, GATE_Y, gateX, MOST_GATES, RUNWAY_Y, TAXIWAY_Y } from '../world/airport.ts';
import { placed } from './Car.tsx';
import './roads.css';

const [RUNWAY_START, RUNWAY_END] = [44, 556];

export function Airfield({ links, gates }: { links: readonly Link[]; gates: number }): JSX.Element {
  const taxiways = pathText(
    links.flatMap(({ path, origin, destination }) => ((origin ?? destination) === undefined ? path : [])),
  );
  const stands = Array.from({ length: gates }, (_, gate) => gateX(gate));
  const [left, right] = [gateX(MOST_GATES - 1) - 30, gateX(0) + 44];
  const keys = [RUNWAY_START + 30, RUNWAY_END - 56].flatMap((x) =>
    [-10, -6, 6, 10].map((y) => `M${x} ${RUNWAY_Y + y}h18`),
  );
  return (
    <>
      <rect class="grass" {...AIRPORT_VIEW} rx={6} />
      <rect class="concrete" x={left} y={GATE_Y - 26} width={right - left} height={TAXIWAY_Y - GATE_Y + 40} rx={4} />
      <path class="verge" d={taxiways} stroke-width={21} stroke-linecap="round" />
      <path class="tarmac" d={taxiways} stroke-width={16} stroke-linecap="round" />
      <rect class="asphalt" x={RUNWAY_START} y={RUNWAY_Y - 16} width={RUNWAY_END - RUNWAY_START} height={32} rx={2} />
      <g class="paint" stroke-width={0.9}>
        <path class="centre" d={taxiways} />
        <path d={`M${RUNWAY_START + 62} ${RUNWAY_Y}H${RUNWAY_END - 66}`} stroke-dasharray="14 10" stroke-width={1.2} />
        <path d={keys.join('')} stroke-width={2} />
      </g>
      <path
        class="terminal"
        d={`M${left} 12H${right}V38H${left}Z${stands.map((x) => `M${x - 9} 37h5v16h-5z`).join('')}`}
      />
    </>
  );
}

/** It fits the 30 by 28 m body that traffic keeps clear. */
export function Plane({ pose }: { pose: Placement }): JSX.Element {
  return (
    <g class="plane tint-5" transform={placed(pose)}>
      <path
        class="body"
        d="M4-1.8-4-14H-6.2L-2.6-1.8V1.8L-6.2 14H-4L4 1.8ZM-10.5-1-13.6-5.6H-15L-13.6 0-15 5.6H-13.6L-10.5 1Z"
      />
      <path class="body" d="M-14.6 0Q-11-1.9-6-1.9H10Q14-1.7 15 0Q14 1.7 10 1.9H-6Q-11 1.9-14.6 0Z" />
      <path class="glass" d="M11.2-1.2Q13.6 0 11.2 1.2ZM.4-6.4h3.4v1.6H.4zM.4 4.8h3.4v1.6H.4z" />
    </g>
  );
}
