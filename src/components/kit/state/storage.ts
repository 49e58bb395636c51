export const PREFIX = 'moving-parts:';

/** A visitor's copy is held for one tab alone. */
export type Area = 'localStorage' | 'sessionStorage';

// Even naming localStorage throws where a browser blocks it.

export function readSaved(key: string, area: Area = 'localStorage'): string | null {
  try {
    return globalThis[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null removes the entry. False means that storage is full or blocked. */
export function writeSaved(key: string, text: string | null, area: Area = 'localStorage'): boolean {
  try {
    if (text === null) globalThis[area].removeItem(PREFIX + key);
    else globalThis[area].setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}
