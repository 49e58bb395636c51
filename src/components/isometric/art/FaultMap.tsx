import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Box } from '../../../lib/isometric/index.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { faultyPlaces, FLOOR, GRAIN } from '../world/long-wall.ts';

/** It fills the empty corner over the wall. */
const CORNER = { x: 152, y: -14 };
const SCALE = 17;

const fromAbove = ({ min, max }: Box): string => `M${min.x} ${min.y}H${max.x}V${max.y}H${min.x}Z`;

/** The floor from above, red wherever the crate would be painted wrongly. `chunks` must keep its identity. */
export function FaultMap({ chunks, origin, crate }: { chunks: Box[]; origin: number; crate: Vec2 }): JSX.Element {
  const faults = useMemo(
    () =>
      faultyPlaces(chunks, origin)
        .map(({ x, y }) => `M${x - GRAIN / 2} ${y}h${GRAIN}`)
        .join(''),
    [chunks, origin],
  );
  return (
    <>
      <Drawing>
        <g transform={`translate(${CORNER.x} ${CORNER.y}) scale(${SCALE})`}>
          <g class="iso-floor">
            <path class="iso-z" d={fromAbove(FLOOR)} />
          </g>
          <path d={faults} stroke="var(--red)" stroke-width={GRAIN} opacity={0.75} />
          <path class="iso-teal iso-z" d={chunks.map(fromAbove).join('')} />
          <path class="iso-outline" stroke="var(--violet)" d={`M${crate.x - 0.5} ${crate.y - 0.5}h1v1h-1Z`} />
        </g>
      </Drawing>
      <Label
        at={{ x: CORNER.x + SCALE * FLOOR.max.x, y: CORNER.y }}
        dy={-10}
        anchor="end"
        color={faults ? 'red' : 'muted'}
      >
        {faults ? 'Where it goes wrong' : 'Right everywhere'}
      </Label>
    </>
  );
}
