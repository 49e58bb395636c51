import { LIBRARY_NAMES } from '../../components/kit/cell/library-names.ts';
import { ErrorOnLine } from './cell-scripts.ts';

/** An import statement gives these, and gets the values of its names in order. */
type Statement = { names: string[]; line: number; isPackage: boolean };

/** Types are gone by the time that code runs, and a cell may import one without the word `type`. */
const LIKE_A_TYPE = /^[A-Z][a-z]/;

export function importerFor(load: (module: string) => Promise<unknown>): (from: string) => Promise<unknown> {
  return async (from: string, statement?: Statement): Promise<unknown> => {
    function refuse(message: string): never {
      throw Object.assign(new ErrorOnLine(message), { line: statement?.line });
    }
    if (!statement?.isPackage && !LIBRARY_NAMES.includes(from))
      refuse(`Cannot import "${from}". A cell can import ${LIBRARY_NAMES.join(', ')}.`);
    const module = (await load(from)) as Record<string, unknown>;
    if (!statement?.names) return module;
    return statement.names.map((name) => {
      if (name === '*') return module;
      return name in module || LIKE_A_TYPE.test(name)
        ? module[name]
        : refuse(`"${from}" has no ${name}. It has ${Object.keys(module).join(', ')}.`);
    });
  };
}
