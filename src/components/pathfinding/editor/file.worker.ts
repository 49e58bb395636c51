import { readMap, type TileMap } from '../../../lib/maps/index.ts';
import { landscapeMap } from '../../../lib/map-generators/index.ts';
import { MAX_MAP_MEGABYTES, writeGrid } from '../../../lib/maps/internal.ts';
import { farApart } from '../../../lib/pathfinding/internal.ts';
import { checkFileSize } from '../../../lib/text/index.ts';
import { serveJobs } from '../../kit/jobs/serve-jobs.ts';
import { guessKind, rulesFor } from '../world/terrain.ts';
import type { Draft } from './draft.ts';

export type FileRequest = { open: File } | { generate: { side: number; seed: number } } | { write: TileMap };
export type FileResult = { draft: Draft } | { text: string; extension: string };

function draftOf(map: TileMap): Draft {
  const kinds = map.terrains.map(guessKind);
  return { map, kinds, ...farApart(rulesFor({ ...map, terrains: kinds })) };
}

serveJobs(async (request: FileRequest): Promise<FileResult> => {
  if ('write' in request) return writeGrid(request.write);
  if ('generate' in request) {
    const { side, seed } = request.generate;
    return { draft: draftOf(landscapeMap(side, side, seed)) };
  }
  checkFileSize(request.open.size, MAX_MAP_MEGABYTES);
  return { draft: draftOf(readMap(new Uint8Array(await request.open.arrayBuffer()))) };
});
