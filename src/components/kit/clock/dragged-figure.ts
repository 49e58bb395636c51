type Listener = (dragged: Element | null) => void;

const listeners = new Set<Listener>();
let dragged: Element | null = null;

export function setDraggedFigure(figure: Element | null): void {
  dragged = figure;
  for (const listener of listeners) listener(figure);
}

/** Calls the listener now and at each change, with the figure in which a drag is under way. */
export function watchDraggedFigure(listener: Listener): () => void {
  listeners.add(listener);
  listener(dragged);
  return () => void listeners.delete(listener);
}
