export const TIME_STEP = 1 / 60;
/** After a long frame the figures fall behind, which is better than making the next frame longer still. */
const MOST_STEPS_A_FRAME = 6;
const MOST_CATCH_UP_MS = 6;

type Ticker = (dt: number) => void;

const tickers = new Set<Ticker>();
const moves: (() => void)[] = [];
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
  finishMoves();
  const began = performance.now();
  for (let step = 0; step < Math.min(steps, MOST_STEPS_A_FRAME); step++) {
    for (const tick of tickers) tick(TIME_STEP);
    if (performance.now() - began > MOST_CATCH_UP_MS) break;
  }
}

/**
 * Makes a pointer's move now or, while the clock runs, just before the next frame's steps. Preact renders once after
 * that frame's callback, where it would otherwise render for the move and again for the steps.
 */
export function moveInFrame(move: () => void): void {
  moves.push(move);
  if (frame === null) finishMoves();
}

/** Makes the moves that are waiting. Letting go calls it, to see where the last move left things. */
export function finishMoves(): void {
  for (const move of moves.splice(0)) move();
}

/** Calls `tick` at every fixed step, until the returned function is called. With no tickers, no frame is asked for. */
export function addTicker(tick: Ticker): () => void {
  tickers.add(tick);
  frame ??= requestAnimationFrame(onFrame);
  return () => {
    tickers.delete(tick);
    if (tickers.size > 0 || frame === null) return;
    cancelAnimationFrame(frame);
    queueMicrotask(finishMoves);
    frame = lastTime = null;
    owed = 0;
  };
}
