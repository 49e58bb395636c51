import { PUZZLE_GUESSES, puzzleProblem, traceSearch } from '../../../lib/pathfinding/internal.ts';

export type PuzzleSolution = { boards: string[]; takes: Record<keyof typeof PUZZLE_GUESSES, number> };

/** The shortest solution, and the work that each guess needs to find one. */
export function solvePuzzle(board: string): PuzzleSolution {
  const { none, misplaced, distance } = PUZZLE_GUESSES;
  const [blind, fair, best] = [none, misplaced, distance].map((guess) => traceSearch(puzzleProblem(board, guess)));
  return {
    boards: best.route?.path ?? [board],
    takes: { none: blind.taken.length, misplaced: fair.taken.length, distance: best.taken.length },
  };
}
