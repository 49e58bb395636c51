import { serveJobs } from '../jobs/serve-jobs.ts';
import type { CellDefinition, CellExports, CellRequest } from './cell-definition.ts';
import { compileCell, locateError } from './compile.ts';

const drivers = import.meta.glob<Pick<CellDefinition<unknown, unknown>, 'drive'>>('../../*/cells/*.driver.ts');

/** A module is never freed, so a drag must not compile one at each move. */
let compiled: { code: string; evaluate: () => CellExports } | undefined;

serveJobs(async ({ path, code, input }: CellRequest<unknown>, { startClock }) => {
  const { drive } = await drivers[path.replace('src/components/', '../../').replace('.cell.ts', '.driver.ts')]();
  try {
    if (compiled?.code !== code) compiled = { code, evaluate: await compileCell(code) };
    startClock();
    return drive(compiled.evaluate(), input);
  } catch (thrown) {
    throw locateError(thrown, code);
  }
});
