import type { JSX } from 'preact';
import { finishMoves, moveInFrame } from '../clock/clock.ts';
import { paint, type Color } from '../palette.ts';

type Props = {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  color?: Color;
  /** The value as the reader should see and hear it. */
  text?: string;
  onChange: (value: number) => void;
};

export function Slider({ label, value, min, max, step = 1, color = 'ink', text, onChange }: Props): JSX.Element {
  const filled = max > min ? (value - min) / (max - min) : 0;
  return (
    <label class="slider" style={{ color: paint(color) }}>
      <span class="slider-name">{label}</span>
      <span class="slider-value" aria-hidden="true">
        {text ?? value}
      </span>
      <input
        type="range"
        autocomplete="off"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={text}
        // A custom property is inherited, so it would restyle the thumb and the track at each move.
        style={{ backgroundSize: `calc(12px + ${filled.toFixed(3)} * (100% - 24px)) 5px, 100% 5px` }}
        onInput={({ currentTarget: { valueAsNumber } }) => moveInFrame(() => onChange(valueAsNumber))}
        onChange={finishMoves}
      />
    </label>
  );
}
