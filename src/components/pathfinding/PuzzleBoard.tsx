import type { JSX } from 'preact';
import { movablePieces, SOLVED } from '../../lib/pathfinding/internal.ts';
import { useKeys } from '../kit/use-keys.ts';

/** Where the piece that a key slides lies, counted from the gap in reading order. */
const KEY_SOURCES: Record<string, number> = { ArrowLeft: 1, ArrowRight: -1, ArrowUp: 3, ArrowDown: -3 };

export function PuzzleBoard({ board, onSlide }: { board: string; onSlide: (piece: string) => void }): JSX.Element {
  const movable = movablePieces(board);
  const tryToSlide = (piece: string): void => void (movable.includes(piece) && onSlide(piece));
  const keys = useKeys(Object.keys(KEY_SOURCES), (code) => tryToSlide(board[board.indexOf('0') + KEY_SOURCES[code]]));
  return (
    <div class="puzzle-board" role="group" aria-label="The tray" {...keys.listeners}>
      {SOLVED.slice(0, -1)
        .split('')
        .map((piece, home) => {
          const place = board.indexOf(piece);
          const [column, row] = [place % 3, Math.floor(place / 3)];
          return (
            <button
              type="button"
              key={piece}
              class={place === home ? 'home' : undefined}
              style={{ '--column': column, '--row': row }}
              aria-label={`Piece ${piece}, row ${row + 1}, column ${column + 1}`}
              aria-disabled={!movable.includes(piece)}
              onClick={() => tryToSlide(piece)}
            >
              {piece}
            </button>
          );
        })}
    </div>
  );
}
