import { expect, test } from 'vitest';
import { measureSuite, spreadOf } from '../../src/benchmarks/measure.ts';
import { readScenarios } from '../../src/benchmarks/scenarios.ts';
import { meanRatio, verdict } from '../../src/components/benchmarks/summary.ts';

function suiteOf(log, ...contenders) {
  return {
    tolerance: 0,
    cases: [{ name: 'only', size: 10, load: () => ({ input: null, expected: [0, 1] }) }],
    contenders: contenders.map(([name, kind, error = 0, largestSize]) => ({
      name,
      kind,
      largestSize,
      prepare: () => ({
        run: () => log.at(-1) === name || log.push(name),
        answer: (query) => (log.push(`${name}?`), query + error),
      }),
    })),
  };
}

test('answers are checked, then all warm up, then they take turns in a rotating order', async () => {
  const log = [];
  const suite = suiteOf(log, ['a', 'ours'], ['b', 'baseline'], ['c', 'peer', 1], ['slow', 'baseline', 0, 9]);
  const { cases } = await measureSuite(suite, { rounds: 2 });
  expect(log.join(' ')).toBe('a? a? b? b? c? c? a b c a b c b c a');
  expect(cases[0].timings.map(({ wrongAnswers }) => wrongAnswers)).toEqual([0, 0, 2]);
  expect(cases[0].timings[0].ratio).toEqual({ median: 1, low: 1, high: 1 });
});

test.each([1, NaN])('a wrong answer of ours (off by %d) stops the run before any timing', async (error) => {
  const log = [];
  await expect(measureSuite(suiteOf(log, ['a', 'ours', error]), { rounds: 1 })).rejects.toThrow('2 wrong answers');
  expect(log).not.toContain('a');
});

test('summaries state losses as plainly as wins', () => {
  expect(spreadOf([10, 2, 4, 3])).toEqual({ median: 3.5, low: 2, high: 10 });
  expect([4, 0.25, 31.4, 1.02].map(verdict)).toEqual(['4.0× faster', '4.0× slower', '31× faster', 'level']);
  const cases = [2, 8].map((median) => ({ timings: [{ contender: 'peer', ratio: { median } }] }));
  expect(meanRatio({ cases }, 'peer')).toBeCloseTo(4);
});

test('scenarios are read with tabs or spaces, and a bad line is named', () => {
  const scenario = { start: { x: 1, y: 2 }, goal: { x: 3, y: 4 }, length: 2.83 };
  expect(
    readScenarios('version 1.0\r\n0 a.map 9 9 1 2 3 4 2.83\r\n\r\n0\tb c.map\t9\t9\t1\t2\t3\t4\t2.83', 'f'),
  ).toEqual([scenario, scenario]);
  expect(() => readScenarios('version 1\noops', 'f')).toThrow('f, line 2');
});
