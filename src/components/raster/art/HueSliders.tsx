import type { JSX } from 'preact';
import { Slider } from '../../kit/controls/Slider.tsx';
import { CORNER_COLORS } from './Corners.tsx';

type Props<Hues> = { hues: Hues; onChange: (hues: Hues) => void };

export function HueSliders<Hues extends number[]>({ hues, onChange }: Props<Hues>): JSX.Element {
  return (
    <div class="sliders">
      {hues.map((hue, k) => (
        <Slider
          label={`Hue of ${'ABC'[k]}`}
          color={CORNER_COLORS[k]}
          value={hue}
          min={0}
          max={360}
          step={5}
          text={`${hue}°`}
          onChange={(next) => onChange(hues.with(k, next) as Hues)}
        />
      ))}
    </div>
  );
}
