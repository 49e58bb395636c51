import { serveJobs } from '../jobs/serve-jobs.ts';
import type { CellDefinition, CellRequest } from './cell-definition.ts';
import { compileCell, locateError } from './compile.ts';

const drivers = import.meta.glob<Pick<CellDefinition<unknown, unknown>, 'drive'>>('../../*/cells/*.driver.ts');

serveJobs(async ({ path, code, input }: CellRequest<unknown>, { startClock }) => {
  const { drive } = await drivers[path.replace('src/components/', '../../').replace('.cell.ts', '.driver.ts')]();
  try {
    const evaluate = await compileCell(code);
    startClock();
    return drive(evaluate(), input);
  } catch (thrown) {
    throw locateError(thrown, code);
  }
});
