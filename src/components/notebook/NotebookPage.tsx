import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { OpenFileButton } from '../kit/controls/OpenFile.tsx';
import { bytesOf } from '../kit/file-bytes.ts';
import { Notices } from '../kit/Notices.tsx';
import { siteAddress } from '../site/addresses.ts';
import { formatTime } from '../work/format-time.ts';
import { LIMITS, timeBegun } from './notebook.ts';
import { NotebookView } from './NotebookView.tsx';
import { asDraft, listNotebooks, openedBy, usualNotebook, type Opened } from './shelf.ts';
import './notebook.css';

type Listed = { id: string; title: string };

/** Opens the notebook that the address or a file names. No notebook ever takes another's place in storage. */
export function NotebookPage({ starters }: { starters: Listed[] }): JSX.Element {
  const [opened, setOpened] = useState<Opened | null>(null);
  const [own, setOwn] = useState<Listed[] | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const turn = useRef(0);
  const isEmpty = useRef(true);

  /** A newer opening overtakes one that is still being read. */
  async function show(open: () => Promise<Opened | null>): Promise<void> {
    const mine = ++turn.current;
    let trouble: string | null = null;
    const found = await open().catch((error: Error) => void (trouble = error.message));
    const next = found ?? (isEmpty.current ? await usualNotebook() : null);
    if (mine !== turn.current) return;
    setProblem(trouble);
    setOwn(null);
    if (next?.keep) history.pushState(null, '', `#${next.id}`);
    if (next) setOpened(next);
    isEmpty.current = false;
  }

  useEffect(() => {
    const follow = (): void => void show(() => openedBy(location.hash));
    follow();
    addEventListener('hashchange', follow);
  }, []);

  async function read(file: File): Promise<Opened> {
    try {
      const { readNotebookFile } = await import('./notebook-file.ts');
      return { ...asDraft(readNotebookFile(await bytesOf(file, LIMITS.fileMegabytes))), keep: true };
    } catch (error) {
      const advice = /\.html?$/i.test(file.name) ? '' : ' To use a data file, press “Attach a file”.';
      throw new Error(`Could not open “${file.name}”. ${(error as Error).message}${advice}`, { cause: error });
    }
  }
  const openFile = (file: File): void => void show(() => read(file));

  const links = (title: string, listed: Listed[], prefix: string): JSX.Element => (
    <div>
      <h2>{title}</h2>
      {listed.length === 0 && <p>None yet. A notebook is kept from its first change.</p>}
      {listed.map(({ id, title: name }) => (
        <a href={`#${prefix}${id}`} aria-current={id === opened?.id || undefined}>
          {name}
          <small>{formatTime(timeBegun(id))}</small>
        </a>
      ))}
      {listed.length > 0 && !prefix && <a href={siteAddress('work/')}>Delete or export them, under “Your work”</a>}
    </div>
  );
  return (
    <div class="notebook-page" aria-busy={!opened}>
      <Notices notices={{ problem: problem ? { text: problem } : null }} onDismiss={() => setProblem(null)} />
      {opened && (
        <NotebookView key={opened.id} opened={opened} onOpenFile={openFile}>
          <button
            type="button"
            class="button"
            aria-expanded={own !== null}
            onClick={() => setOwn(own ? null : listNotebooks())}
          >
            Notebooks
          </button>
          <a class="button" href="#new">
            New
          </a>
          <OpenFileButton label="Open…" onFile={openFile} />
          <button type="button" class="button" onClick={() => document.querySelector<HTMLElement>('#guide')?.focus()}>
            Guide
          </button>
          {own && (
            <nav class="shelf" aria-label="Notebooks">
              {links('Yours', own, '')}
              {links('Starters', starters, 'open=')}
            </nav>
          )}
        </NotebookView>
      )}
    </div>
  );
}
