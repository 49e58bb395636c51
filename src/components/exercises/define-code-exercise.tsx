import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { CellExports, CellSource } from '../kit/cell/cell-definition.ts';
import { Cell } from '../kit/cell/Cell.tsx';
import { showValue } from '../kit/cell/show-value.ts';
import { useCellCode } from '../kit/cell/use-cell-code.ts';
import { defineFigure, type FigureDefinition } from '../kit/define-figure.tsx';
import { useFigure } from '../kit/figure-context.ts';
import { once } from '../kit/lazy.ts';
import type { CodeState } from '../kit/state/cell-code.ts';
import type { Calls } from './calls.ts';
import { Cases } from './Cases.tsx';
import { allPass, faultOf, type Exercise, type Marks } from './exercise.ts';
import { SolvedKeeper } from './SolvedKeeper.tsx';

const TYPING_PAUSE_MS = 400;
const NOT_LOADED = { message: 'The checker could not be loaded. Check your connection, and reload the page.' };

type CodeExercise<Inputs, Result> = Pick<FigureDefinition<object>, 'id' | 'title' | 'description' | 'aliases'> & {
  /** The code that the reader starts from, as text and as a module. */
  code: CellSource;
  starter: CellExports;
  /** The function that it must export. */
  name: string;
  /** The arguments of each call, as plain data, and the same ones every time. */
  cases: () => readonly Inputs[];
  /** `expected` completes "must return …". Whatever passes the schema must be safe to judge and to draw. */
  result: { expected: string; schema: v.GenericSchema<unknown, Result> };
  /** Null if the result is right, and otherwise a sentence that says what is wrong with it. */
  judge: (inputs: Inputs, result: Result) => string | null;
  /** Draws one case. There is no result if the code threw, or gave the wrong kind of thing. */
  View: (props: { inputs: Inputs; result: Result | undefined }) => ComponentChildren;
};

/** An exercise whose answer is a function. `markOurs` checks the project's own code, which needs no sandbox. */
export function defineCodeExercise<Inputs extends unknown[], Result>(
  exercise: CodeExercise<Inputs, Result>,
): Exercise & { markOurs: (module: CellExports) => Marks } {
  const { code: source, starter, name, result, judge, View, ...figure } = exercise;
  const cases = once(exercise.cases);

  function marksOf({ results, failure }: Calls): Marks {
    const read = results.map((value) => v.safeParse(result.schema, value, { abortEarly: true }));
    const faults = cases().map((inputs, index) => {
      const parsed = read.at(index);
      if (!parsed) return failure && index === results.length ? 'The code gave no result.' : undefined;
      if (!parsed.success)
        return `${name} must return ${result.expected}, but it returned ${showValue(results[index])}.`;
      return faultOf(() => judge(inputs, parsed.output));
    });
    return { faults, failure, results: read.map((parsed) => (parsed.success ? parsed.output : undefined)) };
  }

  function markOurs(module: CellExports): Marks {
    const answer = module[name] as (...inputs: Inputs) => unknown;
    return marksOf({ results: cases().map((inputs) => answer(...structuredClone(inputs))) });
  }
  const noMarks = once(() => marksOf({ results: [] }));
  const starterMarks = once(() => markOurs(starter));

  async function markCode(code: string): Promise<Marks> {
    const sandbox = await import('./call-in-sandbox.ts').catch(() => null);
    // One case must not see what the code did to another's arguments.
    const calls = cases().map((inputs) => structuredClone(inputs));
    return marksOf(sandbox ? await sandbox.callInSandbox(code, name, calls) : { results: [], failure: NOT_LOADED });
  }

  const Review: Exercise['Review'] = ({ marks }) => (
    <Cases faults={marks.faults}>
      {(index) => <View inputs={cases()[index]} result={marks.results?.[index] as Result | undefined} />}
    </Cases>
  );

  const definition: FigureDefinition<object> = {
    ...figure,
    version: 1,
    wide: true,
    schema: v.object({}),
    initial: {},
    cell: source,
    View() {
      const text = useCellCode();
      const answer = useFigure().code!.state;
      const [marked, setMarked] = useState<{ code: string; marks: Marks } | null>(null);
      const isStarter = text.toRun === source.code;
      useEffect(() => {
        if (isStarter) return;
        const code = text.toRun;
        const outdated = new AbortController();
        const show = (marks: Marks): void => void (outdated.signal.aborted || setMarked({ code, marks }));
        const timer = setTimeout(() => void markCode(code).then(show), TYPING_PAUSE_MS);
        return () => (clearTimeout(timer), outdated.abort());
      }, [text.toRun]);

      const busy = !isStarter && marked?.code !== text.toRun;
      const marks = text.run ? noMarks() : isStarter || !marked ? starterMarks() : marked.marks;
      const failure = (!busy && marks.failure) || null;
      return (
        <Cell cell={{ ...text, source, failure, busy }} bare>
          <Review answer={answer} marks={marks} />
          <SolvedKeeper definition={definition} passing={!busy && allPass(marks.faults) ? answer : null} />
        </Cell>
      );
    },
  };
  const mark: Exercise['mark'] = (answer) => markCode((answer as CodeState).code);
  const firstCall: Exercise['firstCall'] = () => ({ name, inputs: cases()[0] });
  return Object.assign(defineFigure(definition), { kind: 'code' as const, mark, Review, markOurs, firstCall });
}
