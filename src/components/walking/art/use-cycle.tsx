import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useClock } from '../../kit/clock/use-clock.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { useFigure } from '../../kit/figure-context.ts';

/** A phase that loops while the figure plays, from where the reader last put it, and the slider that puts it. */
export function useCycle(
  from: number,
  cyclesPerSecond: number,
  onScrub: (phase: number) => void,
  label = 'Through the cycle',
): [number, JSX.Element] {
  const { playback, resets } = useFigure();
  const [played, setPlayed] = useState({ from, resets, phase: from });
  const phaseOf = (known: typeof played): number =>
    known.from === from && known.resets === resets ? known.phase : from;
  useClock((dt) => setPlayed((known) => ({ from, resets, phase: (phaseOf(known) + dt * cyclesPerSecond) % 1 })));

  function scrub(phase: number): void {
    playback.setPlaying(false);
    setPlayed({ from: phase, resets, phase });
    onScrub(phase);
  }
  const phase = phaseOf(played);
  return [
    phase,
    <Slider
      label={label}
      value={phase}
      min={0}
      max={1}
      step={0.01}
      text={`${Math.round(100 * phase)}%`}
      onChange={scrub}
    />,
  ];
}
