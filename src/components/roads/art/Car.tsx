import type { JSX } from 'preact';
import type { Placement } from '../../../lib/curves/index.ts';
import { round } from '../../kit/format.ts';
import { TINTS } from '../world/tints.ts';
import './roads.css';

// In metres, nose to the right. Both fit the 4.6 by 1.9 m body that traffic keeps clear.
const MODELS = {
  car: {
    body: 'M-1.9-.95H1.5Q2.3-.9 2.3-.3V.3Q2.3.9 1.5.95H-1.9Q-2.3.9-2.3.5V-.5Q-2.3-.9-1.9-.95Z',
    glass: 'M.4-.62 1.1-.78Q1.45 0 1.1.78L.4.62ZM-1.15-.62-1.7-.72Q-1.9 0-1.7.72L-1.15.62Z',
  },
  truck: {
    body: 'M-2.3-.95H.75V.95H-2.3ZM.9-.88H1.95Q2.3-.85 2.3-.5V.5Q2.3.85 1.95.88H.9Z',
    glass: 'M1.5-.68 1.95-.74Q2.1 0 1.95.74L1.5.68Z',
  },
};

export function placed({ x, y, heading }: Placement): string {
  return `translate(${round(x)} ${round(y)}) rotate(${round((heading * 180) / Math.PI)})`;
}

export const tintClass = (tint: number): string => `tint-${tint % TINTS}`;

type Props = { pose: Placement; tint: number; id: number; scale?: number; stuck?: boolean };

export function Car({ pose, tint, id, scale, stuck }: Props): JSX.Element {
  const { body, glass } = id % 3 === 2 ? MODELS.truck : MODELS.car;
  return (
    <g class={tintClass(tint) + (stuck ? ' stuck' : '')} transform={placed(pose) + (scale ? ` scale(${scale})` : '')}>
      <path class="body" d={body} />
      <path class="glass" d={glass} />
    </g>
  );
}
