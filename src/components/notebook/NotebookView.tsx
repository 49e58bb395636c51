import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { DropZone } from '../kit/controls/OpenFile.tsx';
import { Tool, useFlash } from '../kit/controls/Tool.tsx';
import { copyText, downloadText } from '../kit/files.ts';
import { Notices } from '../kit/Notices.tsx';
import { onUndoKey } from '../kit/undo-key.ts';
import { useKeptFocus } from '../kit/use-kept-focus.ts';
import { CellList } from './CellList.tsx';
import { newCell } from './edits.ts';
import type { Notebook } from './notebook.ts';
import type { Opened } from './shelf.ts';
import { useNotebook } from './use-notebook.ts';

const TOO_LARGE = 'This notebook is too large for a link. Save it as a file and send that instead.';

const TYPING_NOT_KEPT = 'What you type in an input is not kept. To keep it, paste it into a cell’s code.';
const INPUTS_NOT_SENT =
  'Sliders, inputs and dragged points will start from the values in the code, and not as you have set them.';

/** `children` are the buttons that lead to other notebooks. */
type Props = { opened: Opened; onOpenFile: (file: File) => void; children: ComponentChildren };

export function NotebookView({ opened, onOpenFile, children }: Props): JSX.Element {
  const { notebook, ...open } = useNotebook(opened);
  const { store, change } = open;
  const element = useRef<HTMLDivElement>(null);
  useKeptFocus(element);
  const restart = useRef<() => void>(null);
  const [flash, showFlash] = useFlash();
  const [uncopied, setUncopied] = useState<{ link: string; of: Notebook } | null>(null);

  const inputs = useRef({ moved: false, typed: false });
  function onInput(isText: boolean): void {
    if (isText && !inputs.current.typed) store.tell(TYPING_NOT_KEPT, 'inputs');
    inputs.current = { moved: true, typed: isText || inputs.current.typed };
  }

  function send(what: string, action: () => Promise<void>): void {
    attempt(what, () => action().then(() => store.tell(inputs.current.moved ? INPUTS_NOT_SENT : null, 'inputs')));
  }

  /** The code for files and links loads on first use, and that can fail too. */
  function attempt(what: string, action: () => Promise<void>): void {
    store.tell(null, 'file');
    action().catch((error: Error) => store.tell(`Could not ${what}. ${error.message}`, 'file'));
  }

  async function save(): Promise<void> {
    const { fileNameOf, writeNotebookFile } = await import('./notebook-file.ts');
    // A browser shows nothing of the notebook itself.
    const advice = `<p>This is a notebook’s source. To run it, press “Open…” at ${location.origin}${location.pathname}</p>\n`;
    downloadText(fileNameOf(store.state, '.notebook.html'), writeNotebookFile(store.state) + advice);
  }

  async function exportPage(): Promise<void> {
    const [{ fileNameOf }, { writeExportedPage }] = await Promise.all([
      import('./notebook-file.ts'),
      import('./export-page.ts'),
    ]);
    downloadText(fileNameOf(store.state, '.html'), await writeExportedPage(store.state));
  }

  async function copyLink(): Promise<void> {
    const hash = (await import('./notebook-link.ts')).writeNotebookLink(store.state);
    if (!hash) return store.tell(TOO_LARGE, 'file');
    const link = location.origin + location.pathname + hash;
    if (await copyText(link)) showFlash('Link copied');
    else setUncopied({ link, of: store.state });
  }

  function attachFile(file: File): void {
    attempt(`attach “${file.name}”`, async () => {
      const isFree = (name: string): boolean =>
        !store.state.cells.some(({ value }) => value.split(/\W+/).includes(name));
      const { attachment, name: variable, code } = await (await import('./attach.ts')).attach(file, isFree);
      const isNew = !store.state.files.some(({ name }) => name === file.name);
      const isMade = change(({ cells, files }) => ({
        files: [...files.filter(({ name }) => name !== file.name), attachment],
        cells: isNew ? [...cells, newCell(cells, 'ts', code)] : cells,
      }));
      const outcome = isNew
        ? `Attached “${file.name}”. A new last cell reads it, and any cell can use it as ${variable}.`
        : `Replaced “${file.name}”. Undo brings the old one back.`;
      if (isMade) store.tell(outcome, 'file');
    });
  }

  function chooseAttachment(): void {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    input.onchange = () => input.files?.[0] && attachFile(input.files[0]);
    input.click();
  }

  return (
    <div
      ref={element}
      class="notebook"
      tabIndex={-1}
      aria-busy={!notebook}
      onKeyDownCapture={(event) => onUndoKey(event, open)}
    >
      <DropZone onFile={(file) => (/\.html?$/i.test(file.name) ? onOpenFile : attachFile)(file)}>
        <div class="buttons shelf-buttons">{children}</div>
        <textarea
          class="notebook-title"
          aria-label="Title"
          placeholder="Untitled"
          rows={1}
          maxLength={200}
          value={notebook?.title}
          onInput={({ currentTarget: { value } }) => change(() => ({ title: value.replaceAll('\n', '') }), 'title')}
        />
        <div class="tools">
          <Tool label="Undo" icon="undo" disabled={!store.main.canUndo} onClick={open.undo} />
          <Tool label="Redo" icon="redo" disabled={!store.main.keeper?.canRedo} onClick={open.redo} />
          <Tool label="Restart" icon="reset" onClick={() => restart.current?.()} />
          <Tool label="Attach a file" icon="shelf" onClick={chooseAttachment} />
          <Tool label="Copy link" icon="link" onClick={() => send('make the link', copyLink)} />
          <Tool label="Save file" icon="download" onClick={() => send('save the file', save)} />
          <Tool label="Export page" icon="expand" onClick={() => send('export the page', exportPage)} />
          {flash}
        </div>
        {uncopied && uncopied.of === notebook && (
          <label class="link-to-copy">
            Copy this link
            <input readOnly value={uncopied.link} onFocus={(event) => event.currentTarget.select()} />
          </label>
        )}
        {notebook && notebook.files.length > 0 && (
          <ul class="attachments" aria-label="Attached files">
            {notebook.files.map(({ name }, index) => (
              <li>
                <code>{name}</code>
                <Tool
                  label="Remove"
                  icon="bin"
                  onClick={() => change(({ files }) => ({ files: files.toSpliced(index, 1) }))}
                />
              </li>
            ))}
          </ul>
        )}
        {notebook && <CellList id={opened.id} notebook={notebook} restart={restart} onInput={onInput} {...open} />}
      </DropZone>
      <Notices notices={store.notices} onDismiss={(topic) => store.tell(null, topic)} />
    </div>
  );
}
