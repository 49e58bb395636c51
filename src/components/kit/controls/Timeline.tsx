import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../lib/geometry/index.ts';
import { useClock } from '../clock/use-clock.ts';
import { useFigure } from '../figure-context.ts';
import { formatNumber } from '../format.ts';
import type { Color } from '../palette.ts';
import { Icon } from './Icon.tsx';
import { Slider } from './Slider.tsx';

type Props = {
  label: string;
  step: number;
  steps: number;
  stepsPerSecond: number;
  color?: Color;
  onChange: (step: number) => void;
};

/** Plays, scrubs and single-steps anything that has numbered steps. */
export function Timeline({ label, step, steps, stepsPerSecond, color, onChange }: Props): JSX.Element {
  const { playback, resets } = useFigure();
  const { playing, setPlaying } = playback;
  // A link names a step, which playing on would leave at once.
  useLayoutEffect(() => setPlaying(false), [resets]);
  // Several ticks may come before one render, so the place is kept here, with its fraction.
  const place = useRef(step);
  if (Math.floor(place.current) !== step) place.current = step;

  // A scrub shares its frame with one last step, which must not undo it.
  let isScrubbed = false;
  useClock((dt) => {
    if (isScrubbed) return;
    place.current = Math.min(steps, place.current + dt * stepsPerSecond);
    onChange(Math.floor(place.current));
    if (place.current === steps) setPlaying(false);
  });

  function goTo(target: number): void {
    isScrubbed = playing;
    setPlaying(false);
    onChange(clamp(target, 0, steps));
  }

  function togglePlaying(): void {
    if (!playing && step >= steps) onChange(0);
    setPlaying(!playing);
  }

  const text = `${formatNumber(step)} of ${formatNumber(steps)}`;
  return (
    <div class="timeline">
      <Slider label={label} value={step} min={0} max={steps} color={color} text={text} onChange={goTo} />
      <div class="timeline-buttons">
        <button type="button" class="button round" aria-label="Step back" onClick={() => goTo(step - 1)}>
          <Icon name="back" />
        </button>
        <button type="button" class="button round" aria-label={playing ? 'Pause' : 'Play'} onClick={togglePlaying}>
          <Icon name={playing ? 'pause' : 'play'} />
        </button>
        <button type="button" class="button round" aria-label="Step forward" onClick={() => goTo(step + 1)}>
          <Icon name="forward" />
        </button>
      </div>
    </div>
  );
}
