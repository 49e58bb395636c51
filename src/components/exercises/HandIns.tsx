import type { JSX } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import { FigureContext } from '../kit/figure-context.ts';
import { downloadText } from '../kit/files.ts';
import { Notices } from '../kit/Notices.tsx';
import type { Notice } from '../kit/state/piece-host.ts';
import { siteAddress } from '../site/addresses.ts';
import { formatTime } from '../work/format-time.ts';
import { stillServices } from '../work/still-services.ts';
import {
  exercisesIn,
  isSolved,
  isWaiting,
  openPaper,
  outcomeOf,
  writeMarks,
  type Marked,
  type Paper,
} from './marking.ts';
import './exercises.css';

function Answer({ marked }: { marked: Marked }): JSX.Element {
  const [drawError] = useErrorBoundary() as [unknown, unknown];
  if ('problem' in marked)
    return (
      <p class="notice">
        “{marked.id.slice(0, 80)}”: {marked.problem}
      </p>
    );
  const { id, exercise, answer, code, marks } = marked;
  const failure = marks?.failure;
  return (
    <section class={code === undefined ? 'figure' : 'figure wide'}>
      <h3>
        <a href={siteAddress(`exercises/${id}/`)}>{exercise.definition.title}</a>
      </h3>
      <div class={code === undefined ? undefined : 'panels handed-code'}>
        {code !== undefined && (
          <div>
            <pre>{code}</pre>
            {failure && (
              <p class="notice">{`${failure.line ? `Line ${failure.line}: ` : ''}${failure.message.slice(0, 500)}`}</p>
            )}
          </div>
        )}
        <div class="handed-figure">
          {!marks && <p class="hint">This code has not run yet.</p>}
          {drawError !== undefined && <p class="notice">This answer could not be drawn.</p>}
          {marks && drawError === undefined && (
            <FigureContext.Provider value={stillServices(id)}>
              <exercise.Review answer={answer} marks={marks} />
            </FigureContext.Provider>
          )}
        </div>
      </div>
    </section>
  );
}

function totalOf({ answers }: Paper): string {
  const waiting = answers.filter(isWaiting).length;
  return `${answers.filter(isSolved).length}, of ${answers.length} handed in${waiting ? ` (${waiting} not run)` : ''}`;
}

/** Opens a class's hand-in files, and checks every answer again. */
export function HandIns(): JSX.Element {
  const [papers, setPapers] = useState<Paper[]>([]);
  const [shown, show] = useState(0);
  /** The one exercise to look at, or '' for all. */
  const [only, setOnly] = useState('');
  const [isRunning, setRunning] = useState(false);
  const [opening, setOpening] = useState(0);
  const [notices, setNotices] = useState<Record<string, Notice | null>>({});
  const tell = (topic: string, notice: Notice | null): void => setNotices((told) => ({ ...told, [topic]: notice }));

  async function open(files: readonly File[]): Promise<void> {
    // They are listed together, so that Run never takes only some of them.
    const opened: Paper[] = [];
    setOpening((count) => count + 1);
    for (const file of files) {
      try {
        opened.push(await openPaper(file));
        tell(file.name, null);
      } catch (error) {
        tell(file.name, {
          text: `Could not open “${file.name}”. ${(error as Error).message} A hand-in is a .json file from the list of exercises.`,
        });
      }
    }
    setPapers((earlier) =>
      [...earlier, ...opened].filter((one, index, all) => all.findIndex(({ text }) => text === one.text) === index),
    );
    setOpening((count) => count - 1);
  }

  const waiting = papers.flatMap(({ answers }) => answers.filter(isWaiting));
  async function run(): Promise<void> {
    setRunning(true);
    // One at a time, so that no answer's time limit depends on another's.
    for (const one of waiting) {
      if (!('exercise' in one)) continue;
      const done = { ...one, marks: await one.exercise.mark(one.answer) };
      setPapers((all) =>
        all.map((paper) => ({ ...paper, answers: paper.answers.map((each) => (each === one ? done : each)) })),
      );
    }
    setRunning(false);
  }

  function onChoose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void open([...(input.files ?? [])]);
    input.value = '';
  }

  const paper = papers.at(shown);
  return (
    <div
      class="hand-ins"
      aria-busy={isRunning || opening > 0}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => (event.preventDefault(), void open([...(event.dataTransfer?.files ?? [])]))}
    >
      <div class="buttons needs-scripts">
        <label class="button">
          Open hand-in files…
          <input type="file" multiple class="visually-hidden" onChange={onChoose} />
        </label>
        {waiting.length > 0 && (
          <button
            type="button"
            class="button primary"
            aria-disabled={isRunning}
            onClick={() => isRunning || void run()}
          >
            Run
          </button>
        )}
      </div>
      <p class="hint" role="status">
        {opening > 0 && 'Opening the files. '}
        {waiting.length > 0 &&
          (isRunning
            ? `Checking. ${waiting.length} to go.`
            : 'The answers in code have not run. Press Run to check them, in a sandbox.')}
      </p>
      {paper && (
        <>
          <div class="buttons">
            <select
              class="button"
              aria-label="Exercise"
              value={only}
              onChange={({ currentTarget }) => setOnly(currentTarget.value)}
            >
              <option value="">All exercises</option>
              {[...exercisesIn(papers)].map(([id, title]) => (
                <option value={id}>{title}</option>
              ))}
            </select>
            <button type="button" class="button" onClick={() => downloadText('marks.csv', writeMarks(papers))}>
              Save the marks
            </button>
          </div>
          <table class="data-table">
            <thead>
              <tr>
                <th>Student</th>
                <th>{only ? 'Cases passed' : 'Solved'}</th>
                <th>File</th>
              </tr>
            </thead>
            <tbody>
              {papers.map((one, index) => (
                <tr>
                  <td>
                    <label>
                      <input type="radio" name="paper" checked={index === shown} onChange={() => show(index)} />{' '}
                      {one.name}
                    </label>
                  </td>
                  <td>{only ? outcomeOf(one, only) || 'not handed in' : totalOf(one)}</td>
                  <td>
                    {one.file}, {formatTime(one.saved)}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <h2>{paper.name}</h2>
          {paper.answers
            .filter(({ id }) => !only || id === only)
            .map((marked) => (
              <Answer key={`${shown} ${marked.id}`} marked={marked} />
            ))}
        </>
      )}
      <Notices notices={notices} onDismiss={(topic) => tell(topic, null)} />
    </div>
  );
}
