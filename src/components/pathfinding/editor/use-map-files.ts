import { useRef } from 'preact/hooks';
import type { TileMap } from '../../../lib/maps/index.ts';
import { useFigure } from '../../kit/figure-context.ts';
import { downloadText } from '../../kit/files.ts';
import { useJobRunner } from '../../kit/jobs/use-job.ts';
import { useOpenFile } from '../../kit/use-open-file.ts';
import type { Draft } from './draft.ts';
import type { FileRequest, FileResult } from './file.worker.ts';

export const SAMPLE_SIDE = 1024;

export type MapFiles = {
  busy: boolean;
  open: (file: File, layer?: string) => void;
  generate: () => void;
  save: (map: TileMap) => void;
};

/** Reads and writes maps off the main thread. */
export function useMapFiles(onOpen: (draft: Draft) => void): MapFiles {
  const { tell } = useFigure();
  const spawn = (): Worker => new Worker(new URL('./file.worker.ts', import.meta.url), { type: 'module' });
  // Two queues, so that opening a file never takes the place of a save that is waiting.
  const reader = useJobRunner<FileRequest, FileResult>(spawn);
  const writer = useJobRunner<FileRequest, FileResult>(spawn);
  const seed = useRef(0);

  const { open, busy } = useOpenFile({
    read: ({ request }: { name: string; request: FileRequest }) =>
      new Promise<FileResult>((resolve, reject) => {
        reader.cancel();
        reader.run(request, (outcome) => (outcome.ok ? resolve(outcome.result) : reject(new Error(outcome.message))));
      }),
    onOpen: (result) => 'draft' in result && onOpen(result.draft),
    unchanged: 'Your map is unchanged.',
  });

  return {
    busy,
    open: (file, layer) => open({ name: file.name, request: { open: file, layer } }),
    generate: () => open({ name: 'a new map', request: { generate: { side: SAMPLE_SIDE, seed: ++seed.current } } }),
    save: (map) =>
      writer.run({ write: map }, (outcome) => {
        if (!outcome.ok) tell(`Could not save the map. ${outcome.message}`);
        else if ('text' in outcome.result) downloadText(`map.${outcome.result.extension}`, outcome.result.text);
      }),
  };
}
