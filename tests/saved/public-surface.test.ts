import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KEPT, linesOf } from './kept.ts';
import { libraryNames, publicSurface } from './public-surface.ts';

const missingFrom = (lines, wanted) => [...new Set(wanted).difference(new Set(lines))];

test('nothing public has been removed, and all that is new has been kept', () => {
  const [now, kept] = [publicSurface(), linesOf(KEPT.surface)];
  expect(missingFrom(now, kept), 'These were promised. Bring them back').toEqual([]);
  expect(missingFrom(kept, now), 'If these are meant to be public for ever, run: npm run keep').toEqual([]);
});

test('the snapshot notices a lost export, field, choice or default', () => {
  const folder = mkdtempSync(join(tmpdir(), 'moving-parts-'));
  const namesIn = (code) => {
    writeFileSync(join(folder, 'a.d.ts'), code);
    return libraryNames({ a: join(folder, 'a.d.ts') });
  };
  const before = namesIn(`export declare const b: number;
    export declare function f(o?: { way: 'up' | 'down' }): { x: number; y: number }[];`);
  const after = namesIn(`export declare function f(o: { way: 'up' }): { x: number }[];`);
  rmSync(folder, { recursive: true });
  expect(missingFrom(after, before).sort()).toEqual(['a b', 'a f()[].y', 'a f(0) is optional', 'a f(0).way = "down"']);
});
