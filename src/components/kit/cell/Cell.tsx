import type { ComponentChildren, JSX } from 'preact';
import { siteAddress } from '../../site/addresses.ts';
import { Tool, useFlash } from '../controls/Tool.tsx';
import { useFigure } from '../figure-context.ts';
import { copyText, downloadText } from '../files.ts';
import { notebookAddress } from './notebook-address.ts';
import type { CellStatus } from './use-cell.ts';
import { useEditor } from './use-editor.ts';
import './cell.css';

/** A `bare` cell's drawing says for itself which code it shows. */
type Props = { cell: CellStatus; bare?: boolean; children: ComponentChildren };

/** The code, beside the drawing that it drives. */
export function Cell({ cell, bare, children }: Props): JSX.Element {
  const { code, edited, failure, source, restore, run } = cell;
  const name = source.path.replace(/.*\//, '').replace('.cell', '');
  const editor = useEditor(cell, `The code of ${name}`);
  const { id, tell } = useFigure();
  const [flash, showFlash] = useFlash();

  async function copy(): Promise<void> {
    if (await copyText(code)) showFlash('Code copied');
    else tell('This browser does not let the page copy. Select the code, or download it.');
  }

  return (
    <div class="panels cell" aria-busy={cell.busy}>
      <div>
        <div class="cell-bar">
          <code>{name}</code>
          {edited && !run && <span class="edited">Edited</span>}
          {run && (
            <button type="button" class="button primary" onClick={run}>
              Run
            </button>
          )}
          {edited || restore ? (
            <button type="button" class="button" onClick={restore ?? cell.reset}>
              {restore ? 'Restore my edit' : 'Reset code'}
            </button>
          ) : (
            <button type="button" class="button needs-scripts" onClick={() => editor.open()}>
              Edit code
            </button>
          )}
        </div>
        {run && <p class="notice">This code came from elsewhere, and has not run. Read it, then press Run.</p>}
        <div
          class="cell-code"
          hidden={editor.isOpen}
          onClick={({ clientX, clientY }) => editor.open({ x: clientX, y: clientY })}
          dangerouslySetInnerHTML={{ __html: source.html }}
        />
        <div class="cell-editor" ref={editor.host} />
        <p class="notice failure" role="alert">
          {failure && `${failure.line ? `Line ${failure.line}: ` : ''}${failure.message.slice(0, 500)}`}
        </p>
        <div class="tools">
          {flash}
          <Tool label="Copy code" icon="copy" onClick={() => void copy()} />
          <Tool label="Download" icon="download" onClick={() => downloadText(name, `${code}\n`)} />
          <Tool label="Open in the notebook" icon="forward" href={notebookAddress(id, edited ? code : undefined)} />
          <Tool label="Your work" icon="shelf" href={siteAddress('work/')} />
        </div>
      </div>
      <div class="cell-figure">
        {children}
        {failure && !bare && <p class="hint">This is the last code that worked.</p>}
        {run && !bare && <p class="hint">This is drawn by the article’s own code.</p>}
      </div>
    </div>
  );
}
