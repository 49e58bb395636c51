import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Action } from '../kit/controls/Action.tsx';
import { downloadText } from '../kit/files.ts';
import { countOf } from '../kit/format.ts';
import type { StoredState } from '../kit/state/link.ts';
import type { Exercise } from './exercise.ts';
import { writeHandIn } from './hand-in-file.ts';
import { bestAnswer, pieceKey, progressOf, type Progress } from './progress.ts';
import './exercises.css';

type Listed = { id: string; kind: Exercise['kind']; kindName: string; title: string; href: string };
type Props = { articles: { title: string; href: string; exercises: Listed[] }[] };

const WORDS: Record<Progress, string> = { solved: 'Solved', started: 'Started', new: '' };

function handIn(name: string, exercises: readonly Listed[]): void {
  const answers = exercises.flatMap(({ id, kind }) => {
    try {
      const { version, state } = JSON.parse(bestAnswer(pieceKey(id, kind)) ?? '') as StoredState;
      return [{ id, version, state }];
    } catch {
      // There is no answer, or a damaged one that its exercise's page has already reported.
      return [];
    }
  });
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  downloadText(`${['hand-in', ...words].join('-')}.json`, writeHandIn({ name: name.trim(), answers }));
}

/** Every exercise with the reader's progress on it, and the way to hand the answers in. */
export function ExerciseList({ articles }: Props): JSX.Element {
  const all = articles.flatMap(({ exercises }) => exercises);
  const [progress, setProgress] = useState<Record<string, Progress | undefined>>({});
  const [name, setName] = useState('');
  useEffect(() => {
    const read = (): void =>
      setProgress(Object.fromEntries(all.map(({ id, kind }) => [id, progressOf(pieceKey(id, kind))])));
    read();
    for (const type of ['storage', 'pageshow']) addEventListener(type, read);
  }, []);
  const [solved, started] = ['solved', 'started'].map((stage) => all.filter(({ id }) => progress[id] === stage).length);
  return (
    <div class="exercise-list">
      <p class="needs-scripts">
        <b>
          You have solved {solved} of {all.length}.
        </b>
      </p>
      {articles.map(({ title, href, exercises }) => (
        <section>
          <h2>
            <a href={href}>{title}</a>
          </h2>
          {exercises.map((exercise) => (
            <p>
              <span>{exercise.kindName}</span>
              <a href={exercise.href}>{exercise.title}</a>
              <b data-progress={progress[exercise.id]}>{WORDS[progress[exercise.id] ?? 'new']}</b>
            </p>
          ))}
        </section>
      ))}
      <section class="needs-scripts">
        <h2 id="hand-in">Hand in your answers</h2>
        <div>
          The file holds your name and {countOf(solved + started, 'answer')}: for each exercise, the last one that
          passed, or else your latest try. Send it to your teacher, whose browser checks it again.
        </div>
        <div class="buttons">
          <label>
            Your name{' '}
            <input
              type="text"
              maxLength={80}
              value={name}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
          </label>
          <Action label="Export a hand-in file" onClick={solved + started > 0 ? () => handIn(name, all) : undefined} />
        </div>
      </section>
    </div>
  );
}
