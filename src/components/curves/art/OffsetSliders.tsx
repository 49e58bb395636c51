import type { JSX } from 'preact';
import { Slider } from '../../kit/controls/Slider.tsx';
import { formatNumber } from '../../kit/format.ts';
import { numberFrom } from '../../kit/state/fields.ts';

const FURTHEST = 100;
export const DISTANCE = numberFrom(-FURTHEST, FURTHEST);

type DistanceProps = { distance: number; min?: number; set: (change: { distance: number }) => void };

export function DistanceSlider({ distance, min = -FURTHEST, set }: DistanceProps): JSX.Element {
  const text = `${formatNumber(distance)} px`;
  const onChange = (next: number): void => set({ distance: next });
  return (
    <Slider label="Distance" value={distance} min={min} max={FURTHEST} color="teal" text={text} onChange={onChange} />
  );
}

export const TOLERANCES = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10];

type ToleranceProps = { tolerance: number; set: (change: { tolerance: number }) => void };

export function ToleranceSlider({ tolerance, set }: ToleranceProps): JSX.Element {
  return (
    <Slider
      label="Tolerance"
      value={TOLERANCES.indexOf(tolerance)}
      min={0}
      max={TOLERANCES.length - 1}
      text={`${tolerance} px`}
      onChange={(index) => set({ tolerance: TOLERANCES[index] })}
    />
  );
}
