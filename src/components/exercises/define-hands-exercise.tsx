import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { defineFigure, type FigureDefinition } from '../kit/define-figure.tsx';
import { once } from '../kit/lazy.ts';
import type { SetState } from '../kit/state/store.ts';
import { Cases } from './Cases.tsx';
import { allPass, faultOf, type Exercise, type Faults } from './exercise.ts';
import { SolvedKeeper } from './SolvedKeeper.tsx';

type HandsExercise<State, Case> = Omit<FigureDefinition<State>, 'View' | 'saved' | 'cell'> & {
  /** The worked answer, which the reader can look at as a visitor's copy. */
  worked: State;
  /** The same ones every time. */
  cases: () => readonly Case[];
  /** Null if the answer meets the case, and otherwise a sentence that says how it falls short. It runs at each move. */
  judge: (answer: State, given: Case) => string | null;
  /** Draws the answer on one case, with the controls that change it. */
  View: (props: { state: State; set: SetState<State>; given: Case }) => ComponentChildren;
};

/** An exercise whose answer is made by dragging, painting and choosing. */
export function defineHandsExercise<State extends object, Case>(
  exercise: HandsExercise<State, Case>,
): Exercise<State> & { worked: State } {
  const { worked, judge, View, ...figure } = exercise;
  const cases = once(exercise.cases);
  const faultsOf = (answer: State): Faults => cases().map((given) => faultOf(() => judge(answer, given)));

  const definition: FigureDefinition<State> = {
    ...figure,
    saved: true,
    View({ state, set }) {
      const faults = useMemo(() => faultsOf(state), [state]);
      return (
        <>
          <Cases faults={faults}>{(index) => <View state={state} set={set} given={cases()[index]} />}</Cases>
          <SolvedKeeper definition={definition} passing={allPass(faults) ? state : null} />
        </>
      );
    },
  };
  const parts: Pick<Exercise, 'kind' | 'mark' | 'Review'> = {
    kind: 'hands',
    mark: (answer) => Promise.resolve({ faults: faultsOf(answer as State) }),
    Review: ({ answer, marks }) => (
      <Cases faults={marks.faults}>
        {(index) => (
          <div inert>
            <View state={answer as State} set={() => {}} given={cases()[index]} />
          </div>
        )}
      </Cases>
    ),
  };
  return Object.assign(defineFigure(definition), parts, { worked });
}
