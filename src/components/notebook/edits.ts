import type { Mode, NotebookCell } from './notebook.ts';

type Cells = readonly NotebookCell[];

export function newCell(cells: Cells, mode: Mode, value = ''): NotebookCell {
  const taken = new Set(cells.map(({ id }) => id));
  let id = cells.length + 1;
  while (taken.has(id)) id++;
  return { id, mode, value, pinned: true };
}

export function changed(cells: Cells, id: number, change: Partial<NotebookCell>): NotebookCell[] {
  return cells.map((cell) => (cell.id === id ? { ...cell, ...change } : cell));
}

export function moved(cells: Cells, from: number, to: number): NotebookCell[] {
  return cells.toSpliced(from, 1).toSpliced(to, 0, cells[from]);
}
