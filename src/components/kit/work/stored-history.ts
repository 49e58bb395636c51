import { applyChange, changeBetween, type TextChange } from './text-change.ts';
import type { Step, Timeline } from './timeline.ts';

/** Undo and redo may each take this many characters of storage, or one step if that is more. */
const MOST_STORED = 200_000;
/** Comparing more characters than this at each save would be felt. */
const MOST_COMPARED = 4_000_000;
/** What a change takes besides its text. */
const CHANGE_SIZE = 20;

/** Each step is a change to the one before it, from the present outward. `of` tells which present that is. */
type StoredHistory = { version: 1; of: number; past: TextChange[]; future: TextChange[] };

function checksum(text: string): number {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return sum;
}

export function writeHistory<State>(timeline: Timeline<State>, present: string): string {
  function changesTo(steps: Step<State>[]): TextChange[] {
    const changes: TextChange[] = [];
    let [nearer, stored, compared] = [present, 0, 0];
    for (const step of steps.toReversed()) {
      const text = timeline.textOf(step);
      if (text === null) continue;
      const change = changeBetween(nearer, text);
      stored += change[2].length + CHANGE_SIZE;
      compared += text.length;
      if (changes.length > 0 && (stored > MOST_STORED || compared > MOST_COMPARED)) break;
      changes.push(change);
      nearer = text;
    }
    return changes;
  }
  const [past, future] = [timeline.past, timeline.future].map(changesTo);
  return JSON.stringify({ version: 1, of: checksum(present), past, future } satisfies StoredHistory);
}

/** A history that is damaged, or belongs to another present, has no steps. */
export function readHistory(text: string | null, present: string): Record<'past' | 'future', { text: string }[]> {
  function stepsOf(changes: TextChange[]): { text: string }[] {
    let nearer = present;
    return changes.map((change) => ({ text: (nearer = applyChange(nearer, change)) })).reverse();
  }
  try {
    const { version, of, past, future } = JSON.parse(text ?? '') as StoredHistory;
    if (version === 1 && of === checksum(present)) return { past: stepsOf(past), future: stepsOf(future) };
  } catch {
    // The work itself is stored apart, and opens without it.
  }
  return { past: [], future: [] };
}
