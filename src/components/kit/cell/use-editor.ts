import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useFigure } from '../figure-context.ts';
import type { Editor } from './editor.ts';
import type { CellStatus } from './use-cell.ts';

type Point = { x: number; y: number };

/** Loads the editor on demand, and keeps it in step with the cell. */
export function useEditor(
  cell: CellStatus,
  label: string,
): { host: RefObject<HTMLDivElement>; isOpen: boolean; open: (at?: Point) => void } {
  const { tell } = useFigure();
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor | null>(null);
  const [focus, setFocus] = useState<{ at?: Point } | null>(null);
  const latest = useRef(cell);
  latest.current = cell;

  // A saved edit opens it too: the highlighted text is only of the starting code.
  const needed = !editor && (focus !== null || cell.edited);
  useEffect(() => {
    if (!needed) return;
    import('./editor.ts').then(
      ({ openEditor }) => {
        if (!host.current) return;
        const { code, edit, undo, redo } = latest.current;
        setEditor(openEditor(host.current, code, label, { onEdit: edit, onUndo: undo, onRedo: redo }));
      },
      () => tell('The editor could not be loaded. Check your connection, and reload the page.'),
    );
  }, [needed]);

  useEffect(() => () => editor?.destroy(), [editor]);
  // Before the next key can land, or this would put older text back over it.
  useLayoutEffect(() => editor?.show(cell.code), [editor, cell.code]);
  useEffect(() => editor?.markLine(cell.failure?.line), [editor, cell.failure]);
  useLayoutEffect(() => void (focus && editor?.focus(focus.at)), [editor, focus]);
  return { host, isOpen: editor !== null, open: (at) => setFocus({ at }) };
}
