import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { TYPING_BURST_MS } from '../kit/cell/use-cell-code.ts';
import type { FigureStore } from '../kit/state/store.ts';
import { useStore } from '../kit/state/use-store.ts';
import { excessOf, notebookDefinition, type Notebook } from './notebook.ts';
import { rememberLatest, type Opened } from './shelf.ts';

export type OpenNotebook = {
  /** Null until what is stored has been read. */
  notebook: Notebook | null;
  store: FigureStore<Notebook>;
  /** `typingIn` names the field, so that a burst of keys in it is one step of undo. False if a limit refuses it. */
  change: (change: (current: Notebook) => Partial<Notebook>, typingIn?: string) => boolean;
  run: () => void;
  undo: () => void;
  redo: () => void;
};

/** One notebook as a piece of the reader's work. A draft is not stored until it is changed. */
export function useNotebook({ id, draft, keep }: Opened): OpenNotebook {
  const { store, live } = useStore(useMemo(() => notebookDefinition(id), [id]));
  const { main } = store;
  const [isRead, setRead] = useState(false);
  const typed = useRef({ field: '', at: 0 });

  useEffect(() => {
    if (!live) return;
    void main.withKeeper((keeper) => {
      if (draft) keeper.begin(draft);
      else keeper.sync('pageshow');
      if (draft && keep) keeper.edit(draft, false);
      if (!draft || keep) rememberLatest(id);
      setRead(true);
    });
    return () => main.keeper?.sync('pagehide');
  }, [live]);

  const change: OpenNotebook['change'] = (make, typingIn) => {
    const patch = make(store.state);
    const excess = excessOf({ ...store.state, ...patch });
    store.tell(excess && `That change was not made. ${excess}`, 'limit');
    if (excess) return false;
    for (const topic of ['deleted', 'file']) store.tell(null, topic);
    const { field, at } = typed.current;
    if (typingIn !== field || performance.now() - at > TYPING_BURST_MS) main.beginGesture();
    typed.current = { field: typingIn ?? '', at: performance.now() };
    if (location.hash !== `#${id}`) {
      history.replaceState(history.state, '', `#${id}`);
      rememberLatest(id);
    }
    main.set(patch);
    return true;
  };

  function run(): void {
    // Running what a link holds is only looking at it.
    const running = { ...store.state, waiting: false };
    if (store.state === draft && !keep) return main.keeper?.begin(running);
    // It is no step of undo.
    main.keeper?.edit(running, false);
    main.show(running, false);
  }

  // The offer to undo a deletion holds only while that is the latest step.
  const travel = (step: () => void) => (): void => (store.tell(null, 'deleted'), step());
  return {
    notebook: isRead ? store.state : null,
    store,
    change,
    run,
    undo: travel(store.undo),
    redo: travel(store.redo),
  };
}
