import { afterEach, expect, test, vi } from 'vitest';
import { addTicker, TIME_STEP } from '../../src/components/kit/clock/clock.ts';
import { createJobRunner } from '../../src/components/kit/jobs/job-runner.ts';
import { stepwise } from '../../src/components/kit/lazy.ts';

afterEach(() => vi.useRealTimers());

function runClock(frameTimes, stepCost = 0) {
  vi.useFakeTimers({ toFake: ['performance'] });
  let pending = null;
  vi.stubGlobal('requestAnimationFrame', (callback) => ((pending = callback), 1));
  vi.stubGlobal('cancelAnimationFrame', () => (pending = null));
  const steps = [];
  const stop = addTicker((dt) => {
    steps.push(dt);
    vi.advanceTimersByTime(stepCost);
  });
  for (const time of frameTimes) pending(time);
  stop();
  expect(pending).toBeNull();
  return steps;
}

test.each([30, 60, 144])('a second at %i frames is sixty equal steps', (rate) => {
  const steps = runClock(Array.from({ length: rate + 1 }, (_, frame) => 500 + (1000 * frame) / rate));
  expect(steps).toEqual(Array(60).fill(TIME_STEP));
});

test('a long stall is not made up for', () => {
  expect(runClock([0, 60_000, 60_017]).length).toBe(7);
});

test('slow steps slow the figure down, and do not pile up in one frame', () => {
  expect(runClock([0, 100, 200], 4).length).toBe(4);
  expect(runClock([0, 100, 200], 50).length).toBe(2);
});

function fakeWorkers() {
  const workers = [];
  const spawn = () => {
    const worker = {
      received: [],
      stopped: false,
      postMessage: ({ id, request }) => ((worker.id = id), worker.received.push(request)),
      id: 0,
      terminate: () => (worker.stopped = true),
    };
    return workers[workers.push(worker) - 1];
  };
  return { workers, spawn };
}

test('one job is in flight, and the newest request wins', () => {
  const { workers, spawn } = fakeWorkers();
  const runner = createJobRunner(spawn);
  expect(workers).toEqual([]);
  const done = [];
  for (const job of ['a', 'b', 'c']) runner.run(job, () => done.push(job));
  expect(workers[0].received).toEqual(['a']);
  for (const result of 'ac') workers[0].onmessage({ data: { id: workers[0].id, outcome: { ok: true, result } } });
  expect([workers[0].received, done]).toEqual([
    ['a', 'c'],
    ['a', 'c'],
  ]);
});

test('an answer that comes twice is not taken for the next request’s', () => {
  const { workers, spawn } = fakeWorkers();
  const runner = createJobRunner(spawn);
  const done = [];
  for (const job of ['a', 'b']) runner.run(job, (outcome) => done.push([job, outcome.ok && outcome.result]));
  const [worker] = workers;
  for (const result of 'AB') {
    const data = { id: worker.id, outcome: { ok: true, result } };
    for (const message of [data, data, null, 'text']) worker.onmessage({ data: message });
  }
  expect(done).toEqual([
    ['a', 'A'],
    ['b', 'B'],
  ]);
});

test('the time limit counts from the worker’s signal, and the next job gets a new worker', () => {
  vi.useFakeTimers();
  const { workers, spawn } = fakeWorkers();
  const runner = createJobRunner(spawn, { milliseconds: 100, message: 'too slow' });
  const onDone = vi.fn();
  runner.run('loop', onDone);
  runner.run('mended', () => {});
  vi.advanceTimersByTime(5000);
  expect(onDone).not.toHaveBeenCalled();
  workers[0].onmessage({ data: { id: workers[0].id, started: true } });
  vi.advanceTimersByTime(100);
  expect(onDone).toHaveBeenCalledWith({ ok: false, message: 'too slow' });
  expect([workers[0].stopped, workers[1].received]).toEqual([true, ['mended']]);
});

test('stepwise work is done once, whether by steps, all at once, or some of each', () => {
  for (const taken of [0, 2, 9]) {
    const done = [];
    const value = stepwise(function* () {
      for (const part of 'abc') yield void done.push(part);
      return done.join('');
    });
    expect(done).toEqual([]);
    value.steps().take(taken).toArray();
    expect(done).toHaveLength(Math.min(taken, 3));
    expect([value(), value(), done.length]).toEqual(['abc', 'abc', 3]);
  }
});
