import { listLayers, readMap, type TileMap } from '../../../lib/maps/index.ts';
import { landscapeMap } from '../../../lib/map-generators/index.ts';
import { MAX_MAP_MEGABYTES, writeGrid } from '../../../lib/maps/internal.ts';
import { farApart } from '../../../lib/pathfinding/internal.ts';
import { bytesOf } from '../../kit/file-bytes.ts';
import { serveJobs } from '../../kit/jobs/serve-jobs.ts';
import { guessKind, rulesFor } from '../world/terrain.ts';
import type { Draft } from './draft.ts';
import { kindsByShare } from './tiled-kinds.ts';

export type FileRequest =
  { open: File; layer?: string } | { generate: { side: number; seed: number } } | { write: TileMap };
export type FileResult = { draft: Draft } | { text: string; extension: string };

function draftOf(map: TileMap, source?: Draft['source']): Draft {
  const kinds = source ? kindsByShare(map) : map.terrains.map(guessKind);
  return { map, kinds, source, ...farApart(rulesFor({ ...map, terrains: kinds })) };
}

serveJobs(async (request: FileRequest): Promise<FileResult> => {
  if ('write' in request) return writeGrid(request.write);
  if ('generate' in request) {
    const { side, seed } = request.generate;
    return { draft: draftOf(landscapeMap(side, side, seed)) };
  }
  const bytes = await bytesOf(request.open, MAX_MAP_MEGABYTES);
  const layers = listLayers(bytes);
  const layer = request.layer ?? layers.at(0);
  return {
    draft: draftOf(readMap(bytes, { layer }), layer === undefined ? undefined : { file: request.open, layers, layer }),
  };
});
