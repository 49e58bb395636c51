// A visitor's copy that has been changed is held for its tab, so that a reload does not undo the change.
import type { StateDefinition } from '../state/definition.ts';
import { readSaved, writeSaved } from '../state/storage.ts';
import { readHistory, writeHistory } from './stored-history.ts';
import { parseEntry, Timeline } from './timeline.ts';

export function holdVisit<State>(key: string, visit: Timeline<State> | null): void {
  const text = visit && visit.textOf(visit.present);
  const history = visit && text !== null ? writeHistory(visit, text) : null;
  const isHeld = writeSaved(key, text, 'sessionStorage') && writeSaved(`${key}:history`, history, 'sessionStorage');
  if (!isHeld) writeSaved(key, null, 'sessionStorage');
}

/** Coming to the page afresh shows the reader's own work. */
export function resumeVisit<State>(key: string, definition: StateDefinition<State>): Timeline<State> | null {
  const text = readSaved(key, 'sessionStorage');
  if (text === null) return null;
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const found = parseEntry(definition, text);
  if (arrival.type === 'navigate' || !found.ok) return (holdVisit(key, null), null);
  const steps = readHistory(readSaved(`${key}:history`, 'sessionStorage'), text);
  return Object.assign(new Timeline(definition, found.state, text), steps);
}
