import type { FunctionComponent } from 'preact';
import { Figure } from './Figure.tsx';
import type { FigureDefinition, ViewProps } from './figure-definition.ts';

export type { FigureDefinition, ViewProps };

export type FigureIsland<State, Data = undefined> = FunctionComponent<
  undefined extends Data ? { data?: Data } : { data: Data }
> & { definition: FigureDefinition<State, Data> };

/** Makes the island that an article places with `client:near`. */
export function defineFigure<State extends object, Data = undefined>(
  definition: FigureDefinition<State, Data>,
): FigureIsland<State, Data> {
  const Island = ({ data }: { data?: Data }) => <Figure definition={definition} data={data as Data} />;
  return Object.assign(Island, { definition });
}
