import { bytesOf } from '../kit/file-bytes.ts';
import type { CodeState } from '../kit/state/cell-code.ts';
import { restoreState } from '../kit/state/definition.ts';
import { FigureStore } from '../kit/state/store.ts';
import { EXERCISES } from './all-exercises.ts';
import { allPass, type Exercise, type Marks } from './exercise.ts';
import { HAND_IN_FILE, readHandIn, type HandIn } from './hand-in-file.ts';

/** An answer that cannot be read has a `problem`. One in code has no `marks` until it has been run. */
export type Marked = { id: string } & (
  { problem: string } | { exercise: Exercise; answer: object; code?: string; marks?: Marks }
);

export type Paper = { file: string; name: string; answers: Marked[] };

async function open({ id, ...stored }: HandIn['answers'][number]): Promise<Marked> {
  const exercise = await EXERCISES.get(id)?.load();
  if (!exercise) return { id, problem: 'This site has no such exercise.' };
  const found = restoreState(new FigureStore(exercise.definition).work!.definition, stored);
  if (!found.ok) return { id, problem: `This answer ${found.problem}.` };
  const answer = found.state;
  if (exercise.kind === 'code') return { id, exercise, answer, code: (answer as CodeState).code };
  return { id, exercise, answer, marks: await exercise.mark(answer) };
}

/** Marks the answers by hand, and leaves those in code to wait. It touches no saved work. */
export async function openPaper(file: File): Promise<Paper> {
  const { name, answers } = readHandIn(await bytesOf(file, HAND_IN_FILE.megabytes));
  return { file: file.name, name: name.slice(0, 80) || 'No name', answers: await Promise.all(answers.map(open)) };
}

export function isWaiting(marked: Marked): boolean {
  return 'exercise' in marked && !marked.marks;
}

export function isSolved(marked: Marked): boolean {
  return 'exercise' in marked && marked.marks !== undefined && allPass(marked.marks.faults);
}
