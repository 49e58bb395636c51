import type { ComponentChildren, JSX } from 'preact';
import { siteAddress } from '../../site/addresses.ts';
import { DropZone, OpenFileButton } from '../controls/OpenFile.tsx';
import { useFigure } from '../figure-context.ts';
import { downloadText } from '../files.ts';

export type SavedFile = { name: string; text: string };

type Props = {
  /** Takes a file that was chosen or dropped: see `useOpenFile`. */
  open: { label: string; onFile: (file: File) => void; busy?: boolean };
  /** By their buttons' labels. Each should load its writer with `import()`, so that an untouched page does without. */
  saves: Readonly<Record<string, () => Promise<SavedFile>>>;
  /** Further buttons, after those that open and save. */
  buttons?: ComponentChildren;
  children: ComponentChildren;
};

/** What every editor has round it: a place to drop a file, the buttons that open and save, and where its work is. */
export function EditorShell({ open, saves, buttons, children }: Props): JSX.Element {
  const { tell } = useFigure();
  async function save(write: () => Promise<SavedFile>): Promise<void> {
    try {
      const { name, text } = await write();
      downloadText(name, text);
    } catch (error) {
      tell(`Could not save the file. ${(error as Error).message}`, 'file');
    }
  }
  return (
    <DropZone onFile={open.onFile} busy={open.busy}>
      {children}
      <div class="buttons">
        <OpenFileButton {...open} />
        {Object.entries(saves).map(([label, write]) => (
          <button type="button" class="button" onClick={() => void save(write)}>
            {label}
          </button>
        ))}
        {buttons}
        <a class="button needs-scripts" href={siteAddress('work/')}>
          Your work
        </a>
      </div>
    </DropZone>
  );
}
