import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useFigure, type Playback } from '../figure-context.ts';
import { addTicker } from './clock.ts';
import { watchDraggedFigure } from './dragged-figure.ts';
import { watchPagePause } from './page-pause.ts';

/** Whether one figure's time runs. Its own button overrides the page's. */
export function usePlayback(element: RefObject<Element>, autoplay: boolean): Playback {
  const [playing, setPlaying] = useState(false);
  const [onScreen, setOnScreen] = useState(false);
  const [isUpstaged, setUpstaged] = useState(false);
  useEffect(() => watchPagePause((paused) => setPlaying(autoplay && !paused)), [autoplay]);
  useEffect(() => {
    if (!playing || !element.current) return;
    const observer = new IntersectionObserver((entries) => setOnScreen(entries[entries.length - 1].isIntersecting));
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [playing]);
  useEffect(() => {
    if (!playing || !onScreen) return;
    return watchDraggedFigure((dragged) => setUpstaged(dragged !== null && dragged !== element.current));
  }, [playing, onScreen]);
  return { playing, inSight: onScreen && !isUpstaged, setPlaying };
}

/** Calls `tick` at fixed steps while the figure is playing and in sight. Pass `active: false` when at rest. */
export function useClock(tick: (dt: number) => void, active = true): void {
  const { playback, fail } = useFigure();
  const running = active && playback.playing && playback.inSight;
  // A step can come between the render that stops the clock and the effect that removes it.
  const latest = useRef<typeof tick | null>(null);
  latest.current = running ? tick : null;
  useEffect(() => {
    if (!running) return;
    return addTicker((dt) => {
      try {
        latest.current?.(dt);
      } catch (error) {
        fail(error);
      }
    });
  }, [running]);
}
