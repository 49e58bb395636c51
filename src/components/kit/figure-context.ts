import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

export type Playback = { playing: boolean; onScreen: boolean; setPlaying: (playing: boolean) => void };

/** What the kit's parts need from the figure that they sit in. */
export type FigureServices = {
  id: string;
  aliases?: readonly string[];
  playback: Playback;
  /** Goes up at each reset. */
  resets: number;
  /** Shows a message under the figure, until its state next changes. */
  tell: (notice: string | null) => void;
  /** Stops the figure, as a throw while drawing does. */
  fail: (error: unknown) => void;
  /** Starts a new step of the undo history. Presses of keys and pointers do so by themselves. */
  beginGesture: () => void;
};

export const FigureContext = createContext<FigureServices | null>(null);

export function useFigure(): FigureServices {
  const services = useContext(FigureContext);
  if (!services) throw new Error('This part of the kit works only inside a figure.');
  return services;
}
