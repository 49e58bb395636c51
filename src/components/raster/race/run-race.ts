// Loaded only when the reader starts the race.
import { canvasImages, canvasPaths, domElements, type CreateRenderer, type Renderer } from './renderers.ts';
import { ARENA, COUNTS, METHODS, moversAt, type Looks, type Method } from './scene.ts';
import { webglBatch } from './webgl-batch.ts';

/** Medians, in milliseconds: the page's own work for a frame, and the time from one frame to the next. */
export type Lap = { method: Method; count: number; work: number; interval: number };

type Listener = { start(method: Method): void; lap(lap: Lap): void; missing(method: Method): void };

const RENDERERS: Record<Method, CreateRenderer> = {
  'DOM elements': domElements,
  'Canvas paths': canvasPaths,
  'Canvas images': canvasImages,
  'WebGL batch': webglBatch,
};
const WARM_UP_FRAMES = 3;
const LEAST_FRAMES = 3;
const LAP_MS = 250;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A message posted during a frame arrives after its style, layout and paint, so those are counted too. */
function timeFrame(draw: () => void): Promise<{ start: number; end: number }> {
  return new Promise((resolve) => requestAnimationFrame(resolve)).then(() => {
    const start = performance.now();
    draw();
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(null);
    return new Promise((resolve) => {
      port1.onmessage = () => {
        resolve({ start, end: performance.now() });
        port1.close();
      };
    });
  });
}

/** Times each method at each count, drawing in `arena`. It stops quietly when `signal` aborts. */
export async function runRace(
  arena: HTMLElement,
  looks: Looks,
  listener: Listener,
  signal: AbortSignal,
): Promise<void> {
  let frame = 0;
  async function timeLap(renderer: Renderer, count: number): Promise<Pick<Lap, 'work' | 'interval'>> {
    const next = (): ReturnType<typeof timeFrame> => {
      const movers = moversAt(frame++, count, looks);
      return timeFrame(() => renderer.draw(movers));
    };
    let last = await next();
    for (let warm = 1; warm < WARM_UP_FRAMES; warm++) last = await next();
    const [work, intervals, until]: [number[], number[], number] = [[], [], last.end + LAP_MS];
    while (work.length < LEAST_FRAMES || (last.end < until && !signal.aborted)) {
      const timed = await next();
      work.push(timed.end - timed.start);
      intervals.push(timed.start - last.start);
      last = timed;
    }
    return { work: median(work), interval: median(intervals) };
  }

  for (const { name: method } of METHODS) {
    if (signal.aborted) return;
    const renderer = RENDERERS[method](looks);
    if (!renderer) {
      listener.missing(method);
      continue;
    }
    renderer.element.style.cssText = `width:${ARENA.width}px;height:${ARENA.height}px;scale:${arena.clientWidth / ARENA.width}`;
    arena.append(renderer.element);
    listener.start(method);
    try {
      for (const count of COUNTS) {
        const timed = await timeLap(renderer, count);
        if (signal.aborted) return;
        listener.lap({ method, count, ...timed });
      }
    } finally {
      renderer.element.remove();
      renderer.close?.();
    }
  }
}
