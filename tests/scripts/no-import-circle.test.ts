import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Linter } from 'eslint';
import { expect, onTestFinished, test } from 'vitest';
import { noImportCircle } from '../../scripts/no-import-circle.ts';

test.each([
  ["import type { A } from './a.ts';", ['This import leads back here: b.ts → c.ts → a.ts.']],
  ["export const load = () => import('./a.ts');", ['This import leads back here: b.ts → c.ts → a.ts.']],
  ["// import './a.ts';\nimport './b.ts';", []],
])('a imports b, b imports c, and c has %j', (text, messages) => {
  const cwd = mkdtempSync(join(tmpdir(), 'circle-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'b.ts'), "export * from './c.ts';");
  writeFileSync(join(cwd, 'c.ts'), text);
  const found = new Linter({ cwd }).verify(
    "import './b.ts';",
    { files: ['*.ts'], plugins: { local: { rules: { noImportCircle } } }, rules: { 'local/noImportCircle': 'error' } },
    join(cwd, 'a.ts'),
  );
  expect(found.map(({ message }) => message)).toEqual(messages);
});
