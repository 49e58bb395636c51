import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { canBuildWith } from '../../scripts/launcher/find-node.mjs';

test('only the versions of Node that the tools accept are used as they are', () => {
  const versions = [
    '20.20.2',
    '22.23.3',
    '22.23.4',
    '23.11.0',
    '24.15.9',
    '24.16.0',
    '25.9.0',
    '26.2.0',
    '26.3.0',
    '27.0.0',
  ];
  expect(versions.filter(canBuildWith)).toEqual(['22.23.4', '24.16.0', '26.3.0', '27.0.0']);
});

test('a signal to the launcher ends the program that it runs', async () => {
  const program = 'console.log(process.pid); setTimeout(() => {}, 60000)';
  const script = `import { run } from './scripts/launcher/run.mjs'; await run(process.execPath, ['-e', '${program}']);`;
  const launcher = spawn(process.execPath, ['--input-type=module', '-e', script]);
  const [pid] = await once(launcher.stdout, 'data');
  launcher.kill('SIGTERM');
  expect(await once(launcher, 'exit')).toEqual([null, 'SIGTERM']);
  expect(() => process.kill(parseInt(pid), 0)).toThrow('ESRCH');
});
