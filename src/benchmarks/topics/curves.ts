import type * as BezierJs from 'bezier-js';
import { offset, trimmedOffset, type Bezier } from '../../lib/curves/index.ts';
import type { Benchmark, Case, Contender, Trial } from '../benchmark.ts';
import { seededCurves } from '../curve-families.ts';
import { offsetGap, trimmedGap } from '../curve-judge.ts';
import { spreadOf } from '../measure.ts';

type Input = Bezier[];

const DISTANCE = 20;
const TOLERANCE = 0.1;
const CURVES = 200;

/** `read` turns a contender's own result into paths, outside the timing. A throw is a wrong answer. */
function trial<Result>(
  curves: Input,
  trims: boolean,
  work: (curve: Bezier) => Result,
  read: (result: Result) => Bezier[][],
): Trial {
  const seen: { error: number; segments: number }[] = [];
  function run(query: number): Result | null {
    try {
      return work(curves[query]);
    } catch {
      return null;
    }
  }
  return {
    run,
    answer(query) {
      const result = run(query);
      if (result === null) return NaN;
      const paths = read(result);
      const error = trims
        ? trimmedGap(curves[query], DISTANCE, paths, TOLERANCE)
        : offsetGap(curves[query], DISTANCE, paths.flat(), TOLERANCE);
      if (Number.isFinite(error)) seen.push({ error, segments: paths.flat().length });
      return error;
    },
    measures() {
      const { median, high } = spreadOf(seen.map(({ error }) => error));
      return {
        'median error': Number(median.toPrecision(4)),
        'worst error': high,
        segments: Number((seen.reduce((sum, { segments }) => sum + segments, 0) / seen.length).toFixed(2)),
        'no result': curves.length - seen.length,
      };
    },
  };
}

const ours: Contender<Input> = {
  name: 'offset',
  kind: 'ours',
  prepare: (curves) =>
    trial(
      curves,
      false,
      (curve) => offset(curve, DISTANCE),
      (path) => [path],
    ),
};

const oursTrimmed: Contender<Input> = {
  name: 'trimmedOffset',
  kind: 'ours',
  prepare: (curves) =>
    trial(
      curves,
      true,
      (curve) => trimmedOffset(curve, DISTANCE),
      (paths) => paths,
    ),
};

const bezierJs: Contender<Input> = {
  name: 'bezier-js',
  kind: 'peer',
  async prepare(curves, importPeer) {
    const library = await importPeer<typeof BezierJs>('bezier-js');
    const work = (curve: Bezier) => new library.Bezier([...curve]).offset(DISTANCE) as BezierJs.Bezier[];
    return trial(curves, false, work, (pieces) => [pieces.map(({ points }) => points)]);
  },
};

const paperJs: Contender<Input> = {
  name: 'paper',
  kind: 'peer',
  async prepare(curves, importPeer) {
    const { default: library } = await importPeer<{ default: typeof import('paper') }>('paper');
    library.setup([1, 1]);
    function work([start, ...rest]: Bezier): paper.PathItem {
      const path = new library.Path({ insert: false });
      path.moveTo(start);
      if (rest.length === 2) path.quadraticCurveTo(rest[0], rest[1]);
      else path.cubicCurveTo(rest[0], rest[1], rest[2]);
      // Its normals point the other way.
      return path.offset(-DISTANCE, { join: 'round', insert: false });
    }
    const read = (item: paper.PathItem): Bezier[][] =>
      (item instanceof library.CompoundPath ? (item.children as paper.Path[]) : [item as paper.Path]).map((path) =>
        path.curves.map(({ points }) => points.map(({ x, y }) => ({ x, y }))),
      );
    return trial(curves, true, work, read);
  },
};

/** An answer is a distance from the true offset, so the right one is always zero. */
function family(name: string, kind: string): Case<Input> {
  const load = () => ({ input: seededCurves(kind, CURVES), expected: new Array<number>(CURVES).fill(0) });
  return { name, size: CURVES, load };
}

const CASES = [family('Cubics', 'cubic'), family('Quadratics', 'quadratic'), family('Near cusps', 'nearCusp')];

export default {
  suites: () => [
    {
      id: 'offsets',
      title: 'Offsets of random curves',
      about: `${CURVES} seeded curves of each kind, drawn from a 500 px square and offset by ${DISTANCE} px. Errors are in pixels, and one above ${TOLERANCE} counts as wrong, though only ours takes a tolerance. Paper also trims its result, which is more work, and it is judged as a trimmed offset.`,
      query: 'curve',
      tolerance: TOLERANCE,
      contenders: [ours, bezierJs, paperJs],
      cases: CASES,
    },
    {
      id: 'trimmed',
      title: 'Trimmed offsets',
      about: 'The same curves, with both sides trimming what comes too near the curve.',
      query: 'curve',
      tolerance: TOLERANCE,
      contenders: [oursTrimmed, paperJs],
      cases: CASES,
    },
  ],
} satisfies Benchmark<Input>;
