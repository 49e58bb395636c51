import { useEffect, useMemo, useState } from 'preact/hooks';
import type { StateDefinition } from './definition.ts';
import { readInbox } from './inbox.ts';
import { COPY_LINK, isFigureLink, readLink } from './link.ts';
import { storeFor, type FigureStore, type StoreDefinition } from './store.ts';

/** Once a linked figure is changed, a reload must not bring the link's state back over the change. */
function forgetLink({ id, aliases = [] }: Pick<StateDefinition<unknown>, 'id' | 'aliases'>): void {
  const { hash } = location;
  const linked = isFigureLink(hash) ? readLink(hash).figure : COPY_LINK.exec(hash)?.[2];
  if (linked && [id, ...aliases].includes(linked)) history.replaceState(history.state, '', `#${id}`);
}

/** Renders the first state, as the still did, and applies saved work and then links. From there on it is `live`. */
export function useStore<State extends object>(
  definition: StoreDefinition<State>,
): { store: FigureStore<State>; live: boolean } {
  const store = useMemo(() => storeFor(definition), [definition]);
  const [, setChanges] = useState(0);
  const [live, setLive] = useState(false);
  useEffect(() => {
    const { work } = store;
    const mounted = new AbortController();
    const { signal } = mounted;
    store.onChange = (byReader) => {
      if (byReader) forgetLink(definition);
      setChanges((count) => count + 1);
    };
    function goLive(): void {
      signal.onabort = readInbox(definition.id, store.receive);
      setLive(true);
    }
    if (work) {
      const sync = ({ type }: Event): void => (work.keeper ? work.keeper.sync(type) : void work.open());
      for (const type of ['storage', 'pageshow', 'visibilitychange']) addEventListener(type, sync, { signal });
      addEventListener('pagehide', () => (work.keeper ? work.keeper.sync('pagehide') : work.rescue()), { signal });
      void work.open().then(goLive);
    } else goLive();
    return () => mounted.abort();
  }, [store]);
  return { store, live };
}
