import { downloadText } from '../files.ts';
import { entryOf, freeCopyKey, savedEntries, unsavedWork, type Entry } from './entries.ts';

export const WORK_FILE = { noun: 'work file', format: 'moving-parts/work', version: 1, megabytes: 32 };

/** One piece in the file. It has either a `version` and a `state`, as a link does, or the `text` of a damaged entry. */
export type ExportedPiece = {
  kind: string;
  id: string;
  setAside?: number;
  solved?: true;
  version?: number;
  state?: unknown;
  text?: string;
};

function exported({ kind, id, isCopy, isSolved, time, text }: Entry): ExportedPiece {
  const place = { kind, id, setAside: isCopy ? (time ?? Date.now()) : undefined, solved: isSolved || undefined };
  try {
    const { version, state } = JSON.parse(text) as ExportedPiece;
    if (typeof version === 'number' && state !== undefined) return { ...place, version, state };
  } catch {
    // It goes as it is, for whoever can mend it.
  }
  return { ...place, text };
}

/** All that is stored, and all that this page could not store. */
export function writeWorkFile(): string {
  const unsaved = [...unsavedWork].flatMap(([key, texts]) =>
    texts.flatMap((text, index) => entryOf(index === 0 ? key : freeCopyKey(key), text) ?? []),
  );
  // The newest comes first, since an import gives an empty figure the first piece that is meant for it.
  const pieces = [...unsaved, ...savedEntries()].map((entry) => `    ${JSON.stringify(exported(entry))}`);
  const { format, version } = WORK_FILE;
  return `{\n  "format": "${format}",\n  "version": ${version},\n  "pieces": [\n${pieces.join(',\n')}\n  ]\n}\n`;
}

export function exportWork(): void {
  downloadText('moving-parts-work.json', writeWorkFile());
}
