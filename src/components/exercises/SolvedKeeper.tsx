import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { storeState } from '../kit/state/definition.ts';
import { storeFor, type StoreDefinition } from '../kit/state/store.ts';
import { SOLVED } from '../kit/work/entries.ts';
import { keepSolved, progressOf } from './progress.ts';

/** `passing` is the answer in view, if it has passed. */
type Props<State> = { definition: StoreDefinition<State>; passing: object | null };

/** Keeps the reader's own answer when it passes, and offers it back when a later one does not. */
export function SolvedKeeper<State extends object>({ definition, passing }: Props<State>): JSX.Element {
  const { work, notices } = storeFor(definition);
  const [piece] = work!.keys;
  const isVisiting = Boolean(notices.visit);
  const [wasSolved, setWasSolved] = useState(false);
  useEffect(() => {
    // A visitor's copy, such as the worked answer, is not the reader's. Nor is a picture on another page.
    if (passing && passing === work?.state && !isVisiting)
      keepSolved(piece, JSON.stringify(storeState(work.definition, passing)));
    setWasSolved(progressOf(piece) === 'solved');
  }, [passing, isVisiting]);
  return (
    <p class="hint solved-before">
      {wasSolved && !passing && !isVisiting && (
        <a href={`#work=${piece}:${SOLVED}`}>You have solved this before. Show that answer</a>
      )}
    </p>
  );
}
