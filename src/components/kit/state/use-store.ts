import { useEffect, useMemo, useState } from 'preact/hooks';
import type { StateDefinition } from './definition.ts';
import { readInbox } from './inbox.ts';
import { isFigureLink, readLink } from './link.ts';
import { storeFor, type FigureStore } from './store.ts';

/** Once a linked figure is changed, a reload must not bring the link's state back over the change. */
function forgetLink({ id, aliases = [] }: Pick<StateDefinition<unknown>, 'id' | 'aliases'>): void {
  if (isFigureLink(location.hash) && [id, ...aliases].includes(readLink(location.hash).figure ?? '')) {
    history.replaceState(history.state, '', `#${id}`);
  }
}

/** Renders the first state, as the still did, and applies saved work and links once `live`. */
export function useStore<State extends object>(
  definition: StateDefinition<State>,
): { store: FigureStore<State>; live: boolean } {
  const store = useMemo(() => storeFor(definition), [definition]);
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    store.onChange = (byReader) => {
      if (byReader) forgetLink(definition);
      setChanges((count) => count + 1);
    };
    store.loadSavedWork();
    const closeInbox = readInbox(definition.id, store.receive);
    store.onChange(false);
    addEventListener('pagehide', store.flush);
    return () => {
      closeInbox();
      removeEventListener('pagehide', store.flush);
    };
  }, [store]);
  return { store, live: changes > 0 };
}
