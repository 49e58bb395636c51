// Checks the library against outside data, which is not part of the project.
import { readdirSync, statSync } from 'node:fs';
import { exitOnFailure } from '../../scripts/launcher/run.mjs';
import { typedPath } from '../../scripts/tools.ts';

await exitOnFailure(async () => {
  const [given, ...chosen] = process.argv.slice(2);
  if (!given) throw new Error('Name the folder of reference data: npm run test:reference -- DIR [CHECK]');
  const folder = typedPath(given);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${folder} is not a folder.`);
  const checks = readdirSync('tests/reference/checks').map((file) => file.replace(/\.ts$/, ''));
  const unknown = chosen.find((name) => !checks.includes(name));
  if (unknown) throw new Error(`There is no check "${unknown}". The checks are: ${checks.join(', ')}.`);

  for (const name of chosen.length > 0 ? chosen : checks) {
    const { default: check } = await import(`./checks/${name}.ts`);
    const { passed, failures } = await check(folder);
    for (const failure of failures.slice(0, 20)) console.error(failure);
    console.log(`${name}: ${passed} passed, ${failures.length} failed`);
    if (failures.length > 0 || passed === 0) process.exitCode = 1;
  }
});
