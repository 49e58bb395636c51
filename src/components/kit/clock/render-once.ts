// While the clock runs, a drag would render its figure twice a frame: once for the move, and once for the step.
import { options } from 'preact';

const MOVES = ['pointermove', 'input'];

let held: (() => void) | null = null;

/** Renders whatever a move has changed. */
export function releaseRender(): void {
  const render = held;
  held = null;
  render?.();
}

function holdDuringMoves(render: () => void): void {
  if (MOVES.includes(globalThis.event?.type ?? '')) held = render;
  else queueMicrotask(render);
}

/** Until `stopHolding`, the clock must call `releaseRender` in every frame. */
export function holdRenders(): void {
  options.debounceRendering = holdDuringMoves;
  // Letting go must see where the last move left things.
  addEventListener('pointerup', releaseRender, true);
}

export function stopHolding(): void {
  options.debounceRendering = undefined;
  queueMicrotask(releaseRender);
}
