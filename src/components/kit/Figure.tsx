import type { JSX } from 'preact';
import { useErrorBoundary, useMemo, useRef, useState } from 'preact/hooks';
import { usePlayback } from './clock/use-clock.ts';
import type { FigureDefinition } from './figure-definition.ts';
import { FigureContext } from './figure-context.ts';
import { FigureTools } from './FigureTools.tsx';
import { Notices } from './Notices.tsx';
import { useStore } from './state/use-store.ts';
import { onUndoKey } from './undo-key.ts';
import { useKeptFocus } from './use-kept-focus.ts';

type Props<State, Data> = { definition: FigureDefinition<State, Data>; data: Data };

export function Figure<State extends object, Data>({ definition, data }: Props<State, Data>): JSX.Element {
  const { id, aliases, View } = definition;
  const element = useRef<HTMLElement>(null);
  useKeptFocus(element);
  const { store, live } = useStore(definition);
  const playback = usePlayback(element, definition.autoplay ?? false);

  const [failed, setFailed] = useState<{ message: string; state: State; resets: number } | null>(null);
  function fail(error: unknown): void {
    console.error(error);
    const message = error instanceof Error ? error.message : String(error);
    setFailed({ message, state: store.state, resets: store.resets });
  }
  useErrorBoundary(fail);
  // A new state gets a new try, whether it comes from a reset, an undo or a link.
  const failure = failed?.state === store.state && failed.resets === store.resets ? failed.message : null;

  function reset(): void {
    if (!definition.autoplay) playback.setPlaying(false);
    store.reset();
  }

  const { resets, tell, replace, work, code } = store;
  function beginGesture(): void {
    store.main.beginGesture();
    void work?.withKeeper();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!event.repeat) beginGesture();
    if (work) onUndoKey(event, store);
  }

  // Kept while nothing in it changes, so that a part which is the same as last time need not be drawn again.
  const services = useMemo(
    () => ({ id, aliases, playback, resets, tell, fail, beginGesture, replace, code }),
    [store, resets, playback.playing, playback.inSight],
  );
  const notices = useMemo(
    () => <Notices notices={store.notices} onDismiss={(topic) => tell(null, topic)} />,
    [store.notices],
  );
  // The styles could ask with :has(), but that is asked again whenever a drawing gains or loses a shape.
  const topics = Object.keys(store.notices).filter((topic) => store.notices[topic]);
  return (
    <figure
      ref={element}
      id={id}
      class={definition.wide ? 'figure wide' : 'figure'}
      data-figure
      data-cell={definition.cell && true}
      data-aliases={aliases?.join(' ')}
      data-live={live || undefined}
      data-changed={work?.canUndo || work?.keeper?.canRedo || undefined}
      data-notices={topics.join(' ') || undefined}
      aria-label={definition.title}
      aria-describedby={`${id}-description`}
      tabIndex={-1}
      onPointerDownCapture={beginGesture}
      onClickCapture={beginGesture}
      onKeyDownCapture={onKeyDown}
    >
      <div class="figure-body" aria-busy={work?.busy || undefined}>
        {failure === null ? (
          <FigureContext.Provider value={services}>
            <View state={store.state} set={store.main.set} data={data} />
          </FigureContext.Provider>
        ) : (
          <div class="figure-failure" role="alert">
            <p>This figure stopped working: {failure}</p>
            <button type="button" class="button" onClick={reset}>
              Reset the figure
            </button>
          </div>
        )}
      </div>
      {notices}
      <FigureTools definition={definition} store={store} playback={playback} figure={element} onReset={reset} />
    </figure>
  );
}
