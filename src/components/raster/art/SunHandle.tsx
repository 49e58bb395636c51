import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { Handle } from '../../kit/stage/Handle.tsx';
import { snap } from '../world/triangle.ts';

export function SunHandle({ at, onMove }: { at: Vec2; onMove: (to: Vec2) => void }): JSX.Element {
  return (
    <Handle name="Sun" at={at} color="gold" step={12} onMove={(to) => onMove(snap(to, 1))}>
      <circle r={15} fill="none" stroke="#ffd34d" stroke-width={6} stroke-dasharray="2.4 7.025" />
      <circle r={9} fill="#ffd34d" stroke="#805c00" />
    </Handle>
  );
}
