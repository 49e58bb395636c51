import type { JSX } from 'preact';
import { Slider } from '../../kit/controls/Slider.tsx';
import { formatNumber } from '../../kit/format.ts';

type Props = { throttles: number[]; decimals?: number; onChange: (throttles: number[]) => void };

export function ThrottleSliders({ throttles, decimals = 2, onChange }: Props): JSX.Element {
  return (
    <div class="sliders paired">
      {throttles.map((throttle, index) => (
        <Slider
          label={`Throttle ${index + 1}`}
          color="orange"
          value={throttle}
          min={0}
          max={1}
          step={1 / 10 ** decimals}
          text={formatNumber(throttle, decimals)}
          onChange={(next) => onChange(throttles.with(index, next))}
        />
      ))}
    </div>
  );
}
