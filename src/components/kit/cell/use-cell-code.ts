import { useRef } from 'preact/hooks';
import { useFigure } from '../figure-context.ts';

/** Keys that come closer together than this undo as one. */
export const TYPING_BURST_MS = 700;

export type CellCode = {
  code: string;
  /** The starting code, while code from elsewhere waits. */
  toRun: string;
  edited: boolean;
  edit: (code: string, isTyping: boolean) => void;
  undo: () => void;
  redo: () => void;
  reset: () => void;
  /** Takes back a reset. Null when there is none to take back. */
  restore: (() => void) | null;
  /** Lets code from elsewhere run. Null when none waits. */
  run: (() => void) | null;
};

/** The reader's text, which is a piece of work beside the figure's state. */
export function useCellCode(): CellCode {
  const piece = useFigure().code;
  if (!piece) throw new Error('A figure with a cell must give its source as `cell`.');
  const { code, waiting } = piece.state;
  const starter = piece.definition.initial.code;
  const typedAt = useRef(-Infinity);
  const ask = (action: 'undo' | 'redo' | 'reset') => (): void => void piece.withKeeper((keeper) => keeper[action]());
  return {
    code,
    toRun: waiting ? starter : code,
    edited: code !== starter,
    edit(next, isTyping) {
      if (!isTyping || performance.now() - typedAt.current > TYPING_BURST_MS) piece.beginGesture();
      typedAt.current = performance.now();
      piece.set({ code: next });
    },
    undo: ask('undo'),
    redo: ask('redo'),
    reset: ask('reset'),
    restore: piece.keeper?.wasJustReset ? ask('undo') : null,
    run: waiting ? () => (piece.beginGesture(), piece.set({ waiting: false })) : null,
  };
}
