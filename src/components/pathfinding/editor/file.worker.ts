import { landscapeMap } from '../../../lib/map-generators/index.ts';
import type { TileMap } from '../../../lib/maps/index.ts';
import { MAX_MAP_MEGABYTES, writeGrid } from '../../../lib/maps/internal.ts';
import type { SavedFile } from '../../kit/editor/EditorShell.tsx';
import { bytesOf } from '../../kit/file-bytes.ts';
import { serveJobs } from '../../kit/jobs/serve-jobs.ts';
import { draftOfMap, readDraft, writeDraft, type Opened } from './draft-file.ts';
import type { Draft } from './draft.ts';

export type ReadRequest = { open: File; withRates: boolean } | { generate: { side: number; seed: number } };
export type WriteRequest = { save: Draft } | { export: TileMap };

serveJobs(async (request: ReadRequest | WriteRequest): Promise<Opened | SavedFile> => {
  if ('save' in request) return { name: 'map.json', text: writeDraft(request.save) };
  if ('export' in request) {
    const { text, extension } = writeGrid(request.export);
    return { name: `map.${extension}`, text };
  }
  if ('open' in request) return readDraft(await bytesOf(request.open, MAX_MAP_MEGABYTES), request.withRates);
  const { side, seed } = request.generate;
  return { draft: draftOfMap(landscapeMap(side, side, seed), false) };
});
