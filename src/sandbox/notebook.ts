// The notebook's program in the frame. Notebook Kit's runtime runs the cells, and the page says where each output goes.
import { library, NotebookRuntime } from '@observablehq/notebook-kit/runtime';
import { BUILTIN_MODULES } from '../components/notebook/builtins.ts';
import type { Alone, CompiledCell, News, Order } from '../components/notebook/messages.ts';
import type { Attachment } from '../components/notebook/notebook.ts';
import type { Program } from '../components/sandbox/messages.ts';
import { layOutAlone } from './results/alone.ts';
import { placesOf } from './results/cell-scripts.ts';
import { importerFor } from './results/importer.ts';
import { RunningCell } from './results/running-cell.ts';
import { Stopped } from './results/time-limit.ts';
import './results/results.css';

/** These two outweigh all else that the frame loads, so the cells that need neither go first. */
const HEAVY = ['plot', 'maths'];

/** The runtime starts a cell at the frame after its modules have come. */
async function afterRunning(loading: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(loading);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100)));
}

export const start: Program<Order, News> = ({ load: loadNow, send: sendToPage }) => {
  let releaseHeavy: () => void;
  const lightDone = new Promise<void>((resolve) => (releaseHeavy = resolve));
  const load: typeof loadNow = (module) =>
    HEAVY.includes(module) ? lightDone.then(() => loadNow(module)) : loadNow(module);

  let showFailure: ReturnType<typeof layOutAlone> | undefined;
  function send(news: News): void {
    if ('failure' in news) showFailure?.(news.id, news.failure);
    sendToPage(news);
  }

  const { dark, now, width, Generators, Mutable, Promises } = library;
  const loaders = [...BUILTIN_MODULES].map(
    ([name, module]) => [name, async () => ((await load(module)) as Record<string, unknown>)[name]] as const,
  );
  const runtime = new NotebookRuntime({
    dark,
    now,
    width,
    Generators,
    Mutable,
    Promises,
    ...Object.fromEntries(loaders),
  });
  const attachments = runtime.main.variable();
  const surroundings = { runtime, send, importer: importerFor(load) };
  const running = new Map<number, RunningCell>();

  function attach(files: Attachment[]): void {
    function find(name: string): string {
      const file = files.find((candidate) => candidate.name === name.replace(/^\.\//, ''));
      if (!file) throw new Error(`No file named "${name}" is attached. Press “Attach a file” to add it.`);
      return file.url;
    }
    attachments.define('FileAttachment', [], () => runtime.runtime.fileAttachments(find));
  }

  async function setCells(cells: CompiledCell[], alone?: Alone): Promise<void> {
    for (const cell of cells.filter(({ id }) => !running.has(id))) {
      running.set(cell.id, new RunningCell(cell, surroundings));
      document.querySelector('main')!.append(running.get(cell.id)!.output.root);
    }
    if (alone) showFailure = layOutAlone(cells, alone, (id) => running.get(id)!.output.root);
    const steps = await Promise.all(cells.map((cell) => running.get(cell.id)!.prepare(cell)));
    for (const [id, cell] of running) {
      if (cells.some((kept) => kept.id === id)) continue;
      cell.remove();
      running.delete(id);
    }
    for (const step of steps) step();
    const needs = cells.flatMap(({ script }) => script?.modules ?? []);
    void afterRunning(needs.filter((module) => !HEAVY.includes(module)).map(load)).then(releaseHeavy);
    void afterRunning(needs.map(load)).then(() => send({ idle: true }));
  }

  async function obey(order: Order): Promise<void> {
    if ('cells' in order) await setCells(order.cells, order.alone);
    else if ('files' in order) attach(order.files);
    else if ('theme' in order) document.documentElement.dataset.theme = order.theme;
    else if ('rerun' in order) (await running.get(order.rerun)?.prepare(undefined, true))?.();
    else if ('focus' in order) running.get(order.focus)?.output.focus(order.backwards);
    else for (const [id, top] of order.tops) running.get(id)?.output.root.style.setProperty('top', `${top}px`);
  }

  /** What a timer or a listener throws belongs to the cell that made it. */
  function onStray(event: Event, thrown: unknown): void {
    const cell = running.get(placesOf(thrown).at(-1)?.id ?? -1);
    if (!cell) return;
    event.preventDefault();
    if (thrown instanceof Stopped) cell.guard.halt();
    cell.fail(thrown);
  }
  addEventListener('error', (event) => onStray(event, event.error));
  addEventListener('unhandledrejection', (event) => onStray(event, event.reason));

  // An input's value is not kept, and the page warns of that.
  addEventListener(
    'input',
    ({ target }) => send({ input: (target as Element).matches('textarea, [type=text]') ? 'text' : 'other' }),
    true,
  );

  // A link would take the frame away with it.
  addEventListener('click', (event) => {
    const href = (event.target as Element).closest?.('a[href]')?.getAttribute('href');
    if (!href) return;
    event.preventDefault();
    if (!href.startsWith('#')) send({ link: href });
  });

  let queue = Promise.resolve();
  return (order) => void (queue = queue.then(() => obey(order)).catch(reportError));
};
