import { csvFormatRows } from 'd3-dsv';
import { bytesOf } from '../kit/file-bytes.ts';
import type { CodeState } from '../kit/state/cell-code.ts';
import { restoreState } from '../kit/state/definition.ts';
import { FigureStore } from '../kit/state/store.ts';
import { EXERCISES } from './all-exercises.ts';
import { allPass, countPassed, type Exercise, type Marks } from './exercise.ts';
import { HAND_IN_FILE, readHandIn, type HandIn } from './hand-in-file.ts';

/** An answer that cannot be read has a `problem`. One in code has no `marks` until it has been run. */
export type Marked = { id: string } & (
  { problem: string } | { exercise: Exercise; answer: object; code?: string; marks?: Marks }
);

/** `text` tells a file that was opened twice. */
export type Paper = { file: string; text: string; saved: number; name: string; answers: Marked[] };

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
  return {
    file: file.name,
    text: JSON.stringify([name || file.name, answers]),
    saved: file.lastModified,
    name: name.slice(0, 80) || 'No name',
    answers: await Promise.all(answers.map(open)),
  };
}

export function isWaiting(marked: Marked): boolean {
  return 'exercise' in marked && !marked.marks;
}

export function isSolved(marked: Marked): boolean {
  return 'exercise' in marked && marked.marks !== undefined && allPass(marked.marks.faults);
}

/** How an answer did, in a few words. It is empty where none was handed in. */
export function outcomeOf({ answers }: Paper, id: string): string {
  const marked = answers.find((answer) => answer.id === id);
  if (!marked) return '';
  if ('problem' in marked) return 'unreadable';
  if (!marked.marks) return 'not run';
  return isSolved(marked) ? 'solved' : `${countPassed(marked.marks.faults)} of ${marked.marks.faults.length}`;
}

/** The title of each exercise that anyone handed in, by its id. */
export function exercisesIn(papers: readonly Paper[]): Map<string, string> {
  const answers = papers.flatMap((paper) => paper.answers);
  return new Map(
    answers.flatMap((one) => ('exercise' in one ? [[one.id, one.exercise.definition.title] as const] : [])),
  );
}

/** A row for each student and a column for each exercise. The byte order mark tells Excel that it is UTF-8. */
export function writeMarks(papers: readonly Paper[]): string {
  const exercises = exercisesIn(papers);
  // A spreadsheet would run a name that starts like a formula.
  const asText = (name: string): string => name.replace(/^(?=\s*[=+@-])/, "'");
  const rows = papers.map((paper) => [
    ...[paper.name, paper.file].map(asText),
    String(paper.answers.filter(isSolved).length),
    ...[...exercises.keys()].map((id) => outcomeOf(paper, id)),
  ]);
  return `\uFEFF${csvFormatRows([['Student', 'File', 'Solved', ...exercises.values()], ...rows])}`;
}
