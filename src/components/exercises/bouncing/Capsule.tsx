import type { JSX } from 'preact';
import type { Wall } from '../../../lib/collisions/index.ts';
import { polyline } from '../../kit/stage/path-text.ts';

type Props = { wall: Wall; radius: number; ends?: 'round' | 'butt' };

/** A wall, fattened by the ball's radius. */
export function Capsule({ wall: { a, b }, radius, ends = 'round' }: Props): JSX.Element {
  return (
    <path
      d={polyline([a, b])}
      stroke="var(--gold-fill)"
      stroke-width={2 * radius}
      stroke-linecap={ends}
      opacity={0.45}
    />
  );
}
