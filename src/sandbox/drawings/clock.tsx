import { render } from 'preact';
import { Icon } from '../../components/kit/controls/Icon.tsx';
import type { Host } from './host.ts';

/** In seconds. `dt` is 0 when the same moment is drawn again. */
export type Moment = { time: number; dt: number };

/** After a slow frame the figure falls behind, so that a simulation never has to leap. */
const LONGEST_FRAME = 0.05;

/** Adds a pause button, and calls `onFrame` while the figure plays, is in the page and is on screen. */
export function addClock(host: Host, onFrame: (moment: Moment) => void): void {
  const button = Object.assign(document.createElement('button'), { type: 'button', className: 'clock' });
  host.append(button);
  let playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  let [onScreen, time, request] = [false, 0, 0];

  function frame(now: number, before = now): void {
    if (!host.isConnected) return;
    const dt = Math.min(LONGEST_FRAME, (now - before) / 1000);
    time += dt;
    try {
      onFrame({ time, dt });
    } catch (error) {
      play(false);
      throw error;
    }
    request = requestAnimationFrame((next) => frame(next, now));
  }

  function play(wanted: boolean): void {
    playing = wanted;
    render([<Icon name={playing ? 'pause' : 'play'} />, playing ? 'Pause' : 'Play'], button);
    cancelAnimationFrame(request);
    if (playing && onScreen) request = requestAnimationFrame(frame);
  }

  button.onclick = () => play((host.kept().playing = !playing));
  // A double click on an output opens its cell's editor.
  button.ondblclick = (event) => event.stopPropagation();
  host.whenShown.push(() => play(host.kept().playing ?? playing));
  new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)!.isIntersecting;
    play(playing);
  }).observe(host);
}
