import { holdRenders, releaseRender, stopHolding } from './render-once.ts';

export const TIME_STEP = 1 / 60;
/** After a long frame the figures fall behind, which is better than making the next frame longer still. */
const MOST_STEPS_A_FRAME = 6;
const MOST_CATCH_UP_MS = 6;

type Ticker = (dt: number) => void;

const tickers = new Set<Ticker>();
let frame: number | null = null;
let lastTime: number | null = null;
let owed = 0;

function onFrame(time: number): void {
  owed += (time - (lastTime ?? time)) / 1000;
  lastTime = time;
  // Rounding, not flooring: a 60 Hz screen's jitter would otherwise give frames of none and of two steps.
  const steps = Math.round(owed / TIME_STEP);
  owed -= steps * TIME_STEP;
  frame = requestAnimationFrame(onFrame);
  const began = performance.now();
  for (let step = 0; step < Math.min(steps, MOST_STEPS_A_FRAME); step++) {
    for (const tick of tickers) tick(TIME_STEP);
    if (performance.now() - began > MOST_CATCH_UP_MS) break;
  }
  releaseRender();
}

/** Calls `tick` at every fixed step, until the returned function is called. With no tickers, no frame is asked for. */
export function addTicker(tick: Ticker): () => void {
  tickers.add(tick);
  frame ??= requestAnimationFrame(onFrame);
  holdRenders();
  return () => {
    tickers.delete(tick);
    if (tickers.size > 0 || frame === null) return;
    cancelAnimationFrame(frame);
    stopHolding();
    frame = lastTime = null;
    owed = 0;
  };
}
