import type { JSX } from 'preact';
import { Slider } from '../controls/Slider.tsx';
import { useFigure } from '../figure-context.ts';
import { useSimulation } from './use-simulation.ts';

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
  const { setPlaying } = useFigure().playback;
  const { world: phase, change } = useSimulation({
    start: () => from,
    step: (before, dt) => (before + dt / seconds) % 1,
    restartOn: [from],
  });
  function scrub(to: number): void {
    setPlaying(false);
    change(() => to);
    onScrub(to);
  }
  const text = label ? `${Math.round(100 * phase)}%` : `${(phase * seconds).toFixed(1)} s`;
  return [
    phase,
    <Slider label={label ?? 'Time'} value={phase} min={0} max={1} step={0.005} text={text} onChange={scrub} />,
  ];
}
