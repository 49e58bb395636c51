import type { JSX } from 'preact';
import { paint, type Color } from '../../kit/palette.ts';
import { polyline } from '../../kit/stage/path-text.ts';
import type { Mesh } from '../world/mesh.ts';
import './soft-body.css';

/** A plain body, ruled to show how it bends. */
export function Slab({ mesh, color = 'teal' }: { mesh: Mesh; color?: Color }): JSX.Element {
  return (
    <g style={{ color: paint(color) }}>
      <path class="slab" d={`${polyline(mesh.outline)}Z`} />
      <path class="slab ruling" d={mesh.lines.map(polyline).join('')} />
    </g>
  );
}

type Box = { x?: number; y?: number; width: number; height: number };

/** Where a body lies at rest. */
export function Ghost({ x = 0, y = 0, width, height }: Box): JSX.Element {
  return <rect class="slab at-rest" x={x} y={y} width={width} height={height} />;
}

/** What a clamped edge is fixed to, just left of x = 0. */
export function Mount({ top, bottom }: { top: number; bottom: number }): JSX.Element {
  const hatches = Array.from({ length: Math.floor((bottom - top) / 12) }, (_, i) => `M0 ${top + 12 * i}l-14 12`);
  return <path class="brickwork" d={`M0 ${top}V${bottom}h-14V${top}Z${hatches.join('')}`} />;
}
