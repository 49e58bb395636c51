import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Slider } from '../controls/Slider.tsx';
import { useFigure } from '../figure-context.ts';
import { useClock } from './use-clock.ts';

/**
 * A phase from 0 to 1 that loops every so many `seconds` while the figure plays, and a slider that stops it. Only the
 * slider changes the state, which is `from`. With a `label` the slider shows a share, and without one the time.
 */
export function useLoop(
  from: number,
  seconds: number,
  onScrub: (phase: number) => void,
  label?: string,
): [number, JSX.Element] {
  const { playback, resets } = useFigure();
  const [played, setPlayed] = useState({ from, resets, phase: from });
  const phaseOf = (known: typeof played): number =>
    known.from === from && known.resets === resets ? known.phase : from;
  useClock((dt) => setPlayed((known) => ({ from, resets, phase: (phaseOf(known) + dt / seconds) % 1 })));
  function scrub(phase: number): void {
    playback.setPlaying(false);
    setPlayed({ from: phase, resets, phase });
    onScrub(phase);
  }
  const phase = phaseOf(played);
  const text = label ? `${Math.round(100 * phase)}%` : `${(phase * seconds).toFixed(1)} s`;
  return [
    phase,
    <Slider label={label ?? 'Time'} value={phase} min={0} max={1} step={0.005} text={text} onChange={scrub} />,
  ];
}
