// What the page tells the worker that runs a toy.
import { createFishing } from './fishing.ts';
import { createJelly, FIRMNESS, type JellyPicture } from './jelly.ts';
import type { Grasp, Toy, ToyMoment } from './toy.ts';

const jellyOf = (youngModulus: number) => (): Toy<JellyPicture> => createJelly(youngModulus);

export const TOYS = {
  wobbly: jellyOf(FIRMNESS.wobbly),
  springy: jellyOf(FIRMNESS.springy),
  firm: jellyOf(FIRMNESS.firm),
  fishing: createFishing,
};

export type ToyName = keyof typeof TOYS;
export type Order = { hold: Grasp } | { tick: number } | 'release' | 'toss';
/** The first request of a run has `resume`. */
export type ToyRequest = { resume?: { name: ToyName; moment: ToyMoment }; orders: Order[] };

export function obey(toy: Toy<unknown>, order: Order): void {
  if (typeof order === 'string') toy[order]?.();
  else if ('hold' in order) toy.hold(order.hold);
  else toy.tick(order.tick);
}
