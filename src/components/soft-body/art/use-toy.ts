import { useMemo } from 'preact/hooks';
import { useSimulation } from '../../kit/clock/use-simulation.ts';
import { useFigure } from '../../kit/figure-context.ts';
import { useJobRunner } from '../../kit/jobs/use-job.ts';
import { TOYS, type Order, type ToyName, type ToyRequest } from '../world/toy-orders.ts';
import type { Grasp, ToyView } from '../world/toy.ts';

type PictureOf<Name extends ToyName> = ReturnType<ReturnType<(typeof TOYS)[Name]>['view']>['picture'];

type Controls<Picture> = {
  picture: Picture;
  handle: Grasp;
  pull: (grasp: Grasp) => void;
  toss: () => void;
  /** For an element round the handles. They let go of the toy. */
  listeners: { onLostPointerCapture: () => void; onFocusOut: () => void; onKeyDown: (event: KeyboardEvent) => void };
};

type Run<Picture> = {
  view: ToyView<Picture>;
  /** The hand is shown where it is, without waiting for the worker. */
  held?: Grasp;
  unsent: ToyRequest;
  sent: ToyRequest | null;
};

const LETTING_GO = ['Enter', 'Space', 'Escape'];
/** A worker that falls further behind shows slow motion. */
const MOST_TICKS_UNSENT = 3;

const spawn = (): Worker => new Worker(new URL('../toy.worker.ts', import.meta.url), { type: 'module' });
const isTick = (order: Order): boolean => typeof order === 'object' && 'tick' in order;

/**
 * Runs a toy in a worker, until it comes to rest. It starts afresh when `hung` is another object. While the
 * clock is paused, a pull only hangs it somewhere else.
 */
export function useToy<Name extends ToyName>(
  name: Name,
  hung: Grasp,
  hang: (grasp: Grasp) => void,
): Controls<PictureOf<Name>> {
  type Picture = PictureOf<Name>;
  const { fail } = useFigure();
  const runner = useJobRunner<ToyRequest, ToyView<Picture>>(spawn);
  // The first pose is the still, so it is made in place.
  const model = useMemo(() => TOYS[name](), [name]);

  function send(run: Run<Picture>): void {
    [run.sent, run.unsent] = [run.unsent, { orders: [] }];
    runner.run(run.sent, (outcome) => {
      if (outcome.ok) [run.view, run.sent] = [outcome.result, null];
      else fail(new Error(outcome.message));
    });
  }
  const { world, playing, change, play } = useSimulation<Run<Picture>>({
    start() {
      model.start(hung);
      return { view: model.view(), unsent: { start: { name, hung }, orders: [] }, sent: null };
    },
    step(run, tick) {
      if (run.unsent.orders.filter(isTick).length < MOST_TICKS_UNSENT) run.unsent.orders.push({ tick });
      if (!run.sent) send(run);
      return run;
    },
    restartOn: [name, hung],
    isAtRest: ({ view, sent, unsent }) => view.isResting && [...unsent.orders, ...(sent?.orders ?? [])].every(isTick),
  });

  const give =
    (order: Order, held?: Grasp) =>
    (run: Run<Picture>): Run<Picture> => {
      run.unsent.orders.push(order);
      return Object.assign(run, { held });
    };
  const letGo = (): void => {
    if (playing) change(give('release'));
  };
  return {
    picture: world.view.picture,
    handle: world.held ?? world.view.handle,
    pull: (grasp) => (playing ? change(give({ hold: grasp }, grasp)) : hang(grasp)),
    toss: () => play(give('toss')),
    listeners: {
      onLostPointerCapture: letGo,
      onFocusOut: letGo,
      onKeyDown(event) {
        if (!LETTING_GO.includes(event.code)) return;
        event.preventDefault();
        play(give('release'));
      },
    },
  };
}
