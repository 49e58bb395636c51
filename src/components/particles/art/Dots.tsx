import type { JSX } from 'preact';
import type { Layer } from '../../../lib/particles/index.ts';
import { paint, type Color } from '../../kit/palette.ts';
import { dotsText } from '../../kit/stage/dots-text.ts';

/** Only where the particles are. */
export function Dots({ layer: { count, x, y }, color }: { layer: Layer; color: Color }): JSX.Element {
  const d = dotsText(Array.from({ length: count }, (_, at) => ({ x: x[at], y: y[at] })));
  return <path d={d} stroke={paint(color)} stroke-width={3.5} stroke-linecap="round" />;
}
