import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useClock } from '../../kit/clock/use-clock.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { useFigure } from '../../kit/figure-context.ts';

/** A loop from 0 to 1 that the clock turns, and a slider that stops it. Only the slider changes the state. */
export function useTime(stored: number, seconds: number, onChange: (time: number) => void): [number, JSX.Element] {
  const { playback, resets } = useFigure();
  const [played, setPlayed] = useState(0);
  useEffect(() => setPlayed(0), [stored, resets]);
  useClock((dt) => setPlayed((before) => before + dt / seconds));
  const time = played ? (stored + played) % 1 : stored;
  function scrub(next: number): void {
    playback.setPlaying(false);
    setPlayed(0);
    onChange(next);
  }
  const text = `${(time * seconds).toFixed(1)} s`;
  return [
    time,
    <Slider label="Time" color="violet" value={time} min={0} max={1} step={0.002} text={text} onChange={scrub} />,
  ];
}
