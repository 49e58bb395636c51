// Checks the library against outside data, which is not part of the project.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { exitOnFailure } from '../../scripts/launcher/run.mjs';
import { typedPath } from '../../scripts/tools.ts';
import { checkMovingAi } from './moving-ai.ts';

await exitOnFailure(async () => {
  const [given] = process.argv.slice(2);
  if (!given) throw new Error('Name the folder of reference data: npm run test:reference -- DIR');
  const folder = join(typedPath(given), 'movingai');
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${folder} is not a folder.`);

  const { passed, failures } = await checkMovingAi(folder);
  for (const failure of failures.slice(0, 20)) console.error(failure);
  console.log(`${passed} passed, ${failures.length} failed`);
  if (failures.length > 0 || passed === 0) process.exitCode = 1;
});
