import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Action } from '../kit/controls/Action.tsx';
import { DropZone, OpenFileButton } from '../kit/controls/OpenFile.tsx';
import { bytesOf } from '../kit/file-bytes.ts';
import { countOf } from '../kit/format.ts';
import { Notices } from '../kit/Notices.tsx';
import type { Notice } from '../kit/state/piece-host.ts';
import { readSaved, writeSaved } from '../kit/state/storage.ts';
import { useKeptFocus } from '../kit/use-kept-focus.ts';
import { freeCopyKey, makingRoom, savedEntries, type Entry } from '../kit/work/entries.ts';
import { exportWork, WORK_FILE } from '../kit/work/export-work.ts';
import { NOTEBOOK_PREFIX } from '../notebook/id-prefix.ts';
import type { Place } from './catalogue.ts';
import { mergeWork, readWorkFile, undoMerge, type Merged } from './import-work.ts';
import { WorkCard } from './WorkCard.tsx';
import './work.css';

const NO_ROOM =
  'This browser’s storage is full or blocked, so no new work can be saved. Export yours, then delete some.';

function hasRoom(): boolean {
  const fits = writeSaved('probe', 'x'.repeat(1000));
  writeSaved('probe', null);
  return fits;
}

function describe({ added, beside, known, noRoom }: Merged): string {
  return [
    `Imported ${countOf(added.length, 'piece')}.`,
    beside > 0 && `${beside} went under “Set aside”, where your own work had the place.`,
    known > 0 && `${known} ${known === 1 ? 'was' : 'were'} here already.`,
    noRoom > 0 && `${noRoom} did not fit: this browser’s storage is full or blocked. Keep the file.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Everything that this browser holds for the reader. */
export function YourWork({ places }: { places: Place[] }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useKeptFocus(element);
  const [entries, setEntries] = useState<Entry[] | null>(null);
  const [notices, setNotices] = useState<Record<string, Notice | null>>({});
  const deleted = useRef<(Entry & { history: string | null })[]>([]);
  const tell = (topic: string, notice: Notice | null): void => setNotices((told) => ({ ...told, [topic]: notice }));
  const list = (): void => setEntries(savedEntries());

  /** For what this page did itself. Another tab's writing is only listed, since looking for room writes too. */
  function refresh(): void {
    list();
    tell('storage', hasRoom() ? null : { text: NO_ROOM, actions: { 'Export my work': exportWork } });
  }
  useEffect(() => {
    refresh();
    for (const type of ['storage', 'pageshow']) addEventListener(type, list);
  }, []);

  async function importFile(file: File): Promise<void> {
    try {
      const merged = mergeWork(readWorkFile(await bytesOf(file, WORK_FILE.megabytes)));
      // An import that added something keeps its own Undo, whatever is imported after it.
      const topic = merged.added.at(0)?.key ?? 'file';
      const Undo = (): void => (undoMerge(merged), tell(topic, null), refresh());
      tell('file', null);
      tell(topic, { text: describe(merged), actions: merged.added.length > 0 ? { Undo } : {} });
    } catch (error) {
      tell('file', { text: `Could not import “${file.name}”. ${(error as Error).message} Your work is unchanged.` });
    }
    refresh();
  }

  function showDeleted(problem = ''): void {
    const { length } = deleted.current;
    const text = `${problem}Deleted ${countOf(length, 'piece')}. You can undo that until you leave this page.`;
    tell('deleted', length > 0 ? { text, actions: { Undo: bringBack } } : null);
    refresh();
  }

  function remove(entry: Entry): void {
    deleted.current.push({ ...entry, history: readSaved(`${entry.key}:history`) });
    writeSaved(entry.key, null);
    writeSaved(`${entry.key}:history`, null);
    showDeleted();
  }

  function bringBack(): void {
    const [{ key, kind, id, text, history }] = deleted.current.slice(-1);
    const fits = makingRoom(() => writeSaved(readSaved(key) === null ? key : freeCopyKey(`${kind}:${id}`), text));
    if (readSaved(key) === text) writeSaved(`${key}:history`, history);
    if (fits) deleted.current.pop();
    showDeleted(fits ? '' : 'There is no room to bring it back. ');
  }

  const placeOf = ({ id }: Entry): number => places.findIndex(({ ids }) => ids.includes(id));
  const section = (title: string, hint: string, shown: Entry[]): JSX.Element | false =>
    shown.length > 0 && (
      <section>
        <h2>{title}</h2>
        <p class="work-hint">{hint}</p>
        <ul class="work-cards">
          {shown.map((entry) => (
            <WorkCard key={entry.key} entry={entry} place={places[placeOf(entry)]} onDelete={() => remove(entry)} />
          ))}
        </ul>
      </section>
    );
  const all = entries ?? [];
  const current = all.filter(({ isCopy }) => !isCopy);
  const isNotebook = ({ id }: Entry): boolean => id.startsWith(NOTEBOOK_PREFIX);
  return (
    <div ref={element} class="your-work" tabIndex={-1} aria-busy={entries === null}>
      <DropZone onFile={(file) => void importFile(file)}>
        <div class="buttons needs-scripts">
          <Action label="Export my work" onClick={all.length > 0 ? exportWork : undefined} />
          <OpenFileButton label="Import work…" onFile={(file) => void importFile(file)} />
        </div>
        {entries?.length === 0 && <p class="work-hint">Nothing is saved in this browser yet.</p>}
        {section('Notebooks', 'Each is kept from its first change.', current.filter(isNotebook))}
        {section(
          'In the articles',
          'What each editor, cell and exercise shows you now.',
          current.filter((entry) => !isNotebook(entry)).sort((a, b) => placeOf(a) - placeOf(b)),
        )}
        {section(
          'Set aside',
          'What was replaced, what came by import, and your changes to someone’s link. Each opens as a copy that you can keep.',
          all.filter(({ isCopy }) => isCopy).sort((a, b) => (b.time ?? 0) - (a.time ?? 0)),
        )}
      </DropZone>
      <Notices notices={notices} onDismiss={(topic) => tell(topic, null)} />
    </div>
  );
}
