import { valueAt, type FullEmitter } from '../../../lib/particles/internal.ts';

/** One slider. A value from a file may lie past its ends, and is kept until the slider moves. */
export type Field = {
  label: string;
  min: number;
  max: number;
  step: number;
  get: (emitter: FullEmitter) => number;
  put: (value: number, emitter: FullEmitter) => Partial<FullEmitter>;
};

const DEGREE = Math.PI / 180;
const tidy = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;

function plain(
  label: string,
  name: 'rate' | 'repeat' | 'radius' | 'drag' | 'direction' | 'spread',
  min: number,
  max: number,
  step: number,
  unit = 1,
): Field {
  return {
    label,
    min,
    max,
    step,
    get: (emitter) => emitter[name] / unit,
    put: (value) => ({ [name]: tidy(value * unit) }),
  };
}

/** The two ends of a range, each pushing the other along. */
function range(labels: string[], name: 'life' | 'speed', min: number, max: number, step: number): Field[] {
  return labels.map((label, end) => ({
    label,
    min,
    max,
    step,
    get: (emitter) => emitter[name][end],
    put: (value, { [name]: [low, high] }) => ({
      [name]: end ? [Math.min(low, value), value] : [value, Math.max(high, value)],
    }),
  }));
}

function point(labels: string[], name: 'gravity' | 'offset', most: number): Field[] {
  return (['x', 'y'] as const).map((axis, at) => ({
    label: labels[at],
    min: -most,
    max: most,
    step: 5,
    get: (emitter) => emitter[name][axis],
    put: (value, emitter) => ({ [name]: { ...emitter[name], [axis]: value } }),
  }));
}

const MOMENTS = ['at birth', 'early', 'late', 'at death'];

/** A list of another length is sampled into four values when one of them is first moved. */
function overLife(noun: string, name: 'size' | 'alpha' | 'spin', max: number, step: number): Field[] {
  const sampled = (emitter: FullEmitter): number[] => MOMENTS.map((_, at) => tidy(valueAt(emitter[name], at / 3)));
  return MOMENTS.map((moment, at) => ({
    label: `${noun} ${moment}`,
    min: 0,
    max,
    step,
    get: (emitter) => sampled(emitter)[at],
    put: (value, emitter) => ({ [name]: sampled(emitter).with(at, value) }),
  }));
}

const burst: Field = {
  label: 'Burst',
  min: 0,
  max: 300,
  step: 5,
  get: ({ bursts }) => bursts.at(0)?.count ?? 0,
  put: (count, { bursts }) => ({ bursts: [{ time: bursts.at(0)?.time ?? 0, count }, ...bursts.slice(1)] }),
};

export const PAGES = {
  Birth: [
    plain('Rate', 'rate', 0, 800, 2),
    burst,
    plain('Burst every', 'repeat', 0, 4, 0.2),
    plain('Shape’s radius', 'radius', 0, 150, 1),
    ...range(['Shortest life', 'Longest life'], 'life', 0.1, 4, 0.05),
    ...point(['Offset right', 'Offset down'], 'offset', 180),
  ],
  Motion: [
    plain('Direction', 'direction', -180, 180, 5, DEGREE),
    plain('Spread', 'spread', 0, 360, 5, DEGREE),
    ...range(['Slowest', 'Fastest'], 'speed', 0, 400, 5),
    ...point(['Wind', 'Gravity'], 'gravity', 400),
    plain('Drag', 'drag', 0, 5, 0.1),
  ],
  Look: [...overLife('Size', 'size', 80, 1), ...overLife('Alpha', 'alpha', 1, 0.05)],
  Spin: overLife('Spin', 'spin', 12, 0.2),
} satisfies Record<string, Field[]>;
