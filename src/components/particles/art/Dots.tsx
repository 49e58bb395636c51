import type { JSX } from 'preact';
import type { Layer } from '../../../lib/particles/index.ts';
import { round } from '../../kit/format.ts';
import { paint, type Color } from '../../kit/palette.ts';

/** Only where the particles are. */
export function Dots({ layer: { count, x, y }, color }: { layer: Layer; color: Color }): JSX.Element {
  const d = Array.from({ length: count }, (_, at) => `M${round(x[at])} ${round(y[at])}h.01`).join('');
  return <path d={d} stroke={paint(color)} stroke-width={3.5} stroke-linecap="round" />;
}
