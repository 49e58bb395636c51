import { clamp } from '../../../lib/geometry/index.ts';

export type Axis = {
  label: string;
  domain: readonly [number, number];
  /** A log axis needs a positive domain, and its ticks listed. */
  type?: 'log';
  base?: number;
  /** About how many, or which. */
  ticks?: number | number[];
  labelArrow?: 'none';
};

/** An axis from zero that grows to hold `reach`. Its ticks keep their places and change their numbers. */
export type GrowingAxis = Axis & { ticks: number[]; reach: number };

/** Past the last, the numbers would not fit the margin, so the line leaves the plot instead. */
const ZOOMS = [1, 2, 5, 10, 20, 50, 100, 200, 500];
/** In lengths of the axis. It stands in for infinity, so that a line toward it can still be cut. */
const FAR = 1e6;

export function zoomOf({ domain: [, high], reach }: GrowingAxis): number {
  return ZOOMS.find((zoom) => reach <= high * zoom) ?? ZOOMS[ZOOMS.length - 1];
}

/** How far along the axis a value is: from 0 to 1 if it is on it. */
export function shareOf(value: number, { domain: [low, high], type }: Axis): number {
  const share =
    type === 'log' ? Math.log(Math.max(0, value) / low) / Math.log(high / low) : (value - low) / (high - low);
  return clamp(share, -FAR, FAR);
}
