import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { string } from 'valibot';
import { useFigure } from '../figure-context.ts';
import { savedWork } from '../state/saved-work.ts';

export type CellCode = {
  code: string;
  edited: boolean;
  /** Why the code will not survive a reload, or why an earlier edit is not shown. */
  storageProblem: string | null;
  edit: (code: string) => void;
  reset: () => void;
  /** Takes back the last reset. Null when there is none to take back. */
  restore: (() => void) | null;
};

/** The reader's text. It is kept apart from the figure's state, so a link can never carry it. */
export function useCellCode(starter: string): CellCode {
  const { id, aliases, resets } = useFigure();
  const work = useMemo(() => savedWork('cell', { id, aliases, version: 1, schema: string(), initial: starter }), []);
  const [code, setCode] = useState(starter);
  const [discarded, setDiscarded] = useState<string | null>(null);
  const [storageProblem, setStorageProblem] = useState<string | null>(null);
  const edited = code !== starter;

  function edit(next: string): void {
    setCode(next);
    const kept = work.save(next) || next === starter;
    setStorageProblem(
      kept ? null : 'Cannot save this edit: the browser’s storage is full or blocked. Copy or download it.',
    );
  }

  function reset(): void {
    if (!edited) return;
    setDiscarded(code);
    edit(starter);
  }

  useEffect(() => {
    const saved = work.load();
    if (saved?.ok) setCode(saved.state);
    else if (saved) setStorageProblem(`Your saved edit ${saved.problem}. It is kept, but cannot be opened here.`);
  }, []);

  const resetsSeen = useRef(resets);
  useEffect(() => {
    if (resets !== resetsSeen.current) reset();
    resetsSeen.current = resets;
  }, [resets]);

  const restore = discarded !== null && !edited ? () => edit(discarded) : null;
  return { code, edited, storageProblem, edit, reset, restore };
}
