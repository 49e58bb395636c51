import { EXERCISES } from '../exercises/all-exercises.ts';
import type { FigureDefinition } from '../kit/figure-definition.ts';
import { CATALOGUE } from './catalogue.ts';

/** Loads the figure or the exercise that saves work under this id. */
export async function definitionOf(id: string): Promise<FigureDefinition<object>> {
  const listing = CATALOGUE[id] ?? EXERCISES.get(id);
  if (!listing) throw new Error(`No figure "${id}" saves work.`);
  return (await listing.load()).definition as FigureDefinition<object>;
}
