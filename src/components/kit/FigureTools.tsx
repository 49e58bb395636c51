import type { JSX, RefObject } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { sourceAddress } from '../site/addresses.ts';
import { Tool, useFlash } from './controls/Tool.tsx';
import type { Playback } from './figure-context.ts';
import type { FigureDefinition } from './figure-definition.ts';
import { copyText } from './files.ts';
import type { FigureStore } from './state/store.ts';

type Props<State extends object, Data> = {
  definition: FigureDefinition<State, Data>;
  store: FigureStore<State>;
  playback: Playback;
  figure: RefObject<HTMLElement>;
  onReset: () => void;
};

/** The quiet row under every figure. */
export function FigureTools<State extends object, Data>(props: Props<State, Data>): JSX.Element {
  const { definition, store, playback, figure, onReset } = props;
  const { id, source } = definition;
  const [flash, showFlash] = useFlash();
  const [uncopied, setUncopied] = useState<{ link: string; state: State; work?: object } | null>(null);

  async function copyLink(): Promise<void> {
    const hash = store.link();
    store.tell(hash ? null : 'That was too large for a link. Save it as a file and send that instead.', 'link');
    if (!hash) return;
    const link = location.origin + location.pathname + hash;
    if (await copyText(link)) showFlash('Link copied');
    else setUncopied({ link, state: store.state, work: store.work?.state });
  }

  const embed = (): void =>
    void import('../embed/offer-embed.ts').then(
      ({ offerEmbed }) => offerEmbed(figure.current!, store.link()),
      () => store.tell('Check your connection, and reload.'),
    );

  async function toggleFullScreen(): Promise<void> {
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : figure.current?.requestFullscreen());
    } catch {
      store.tell('This browser does not let a figure fill the screen.');
    }
  }

  const [canUndo, canRedo] = [store.work?.canUndo, store.work?.keeper?.canRedo];
  // Preact skips a part that is the very same as last time, which spares each frame of a drag.
  const tools = useMemo(
    () => (
      <>
        {store.work && (
          <>
            <Tool label="Undo" icon="undo" disabled={!canUndo} onClick={store.undo} />
            <Tool label="Redo" icon="redo" disabled={!canRedo} onClick={store.redo} />
          </>
        )}
        {definition.autoplay && (
          <Tool
            label={playback.playing ? 'Pause' : 'Play'}
            icon={playback.playing ? 'pause' : 'play'}
            onClick={() => playback.setPlaying(!playback.playing)}
          />
        )}
        <Tool label="Reset" icon="reset" onClick={onReset} />
        <Tool label="Copy link" icon="link" onClick={() => void copyLink()} />
        <Tool label="Embed" icon="copy" onClick={embed} />
        <Tool label="Full screen" icon="expand" onClick={() => void toggleFullScreen()} />
        {source && <Tool label="Source" icon="code" href={sourceAddress(source.path, source.line)} />}
      </>
    ),
    [store, canUndo, canRedo, playback.playing],
  );

  // In a browser the markup is empty and never changes, so Preact leaves the still's words alone.
  const description = import.meta.env.SSR
    ? { children: definition.description }
    : { dangerouslySetInnerHTML: { __html: '' } };
  return (
    <figcaption>
      <span id={`${id}-description`} class="visually-hidden" {...description} />
      <div class="tools">
        {flash}
        {tools}
      </div>
      {uncopied?.state === store.state && uncopied.work === store.work?.state && (
        <label class="link-to-copy">
          Copy this link
          <input readOnly value={uncopied.link} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
    </figcaption>
  );
}
