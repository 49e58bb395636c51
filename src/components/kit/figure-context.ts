import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CodeState } from './state/cell-code.ts';
import type { PieceHost } from './state/piece-host.ts';
import type { Piece } from './state/piece.ts';

export type Playback = {
  playing: boolean;
  /** It is on screen, and the reader is dragging in no other figure. */
  inSight: boolean;
  setPlaying: (playing: boolean) => void;
};

/** What the kit's parts need from the figure that they sit in. */
export type FigureServices = {
  id: string;
  aliases?: readonly string[];
  playback: Playback;
  /** Goes up whenever the figure starts over: at a reset, a link, or a file that is opened. */
  resets: number;
  /** Shows a message in view. It stays until it is dismissed, or until null or another on its topic is told. */
  tell: PieceHost['tell'];
  /** Stops the figure, as a throw while drawing does. */
  fail: (error: unknown) => void;
  /** Starts a new step of the undo history. Presses of keys and pointers do so by themselves. */
  beginGesture: () => void;
  /** Puts what was opened in the place of the reader's work, which is set aside and can be brought back by Undo. */
  replace: (opened: object) => Promise<void>;
  /** The reader's text, in a cell. */
  code: Piece<CodeState> | null;
};

export const FigureContext = createContext<FigureServices | null>(null);

export function useFigure(): FigureServices {
  const services = useContext(FigureContext);
  if (!services) throw new Error('This part of the kit works only inside a figure.');
  return services;
}
