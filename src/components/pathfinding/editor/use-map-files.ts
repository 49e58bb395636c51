import { useEffect, useRef, useState } from 'preact/hooks';
import type { TileMap } from '../../../lib/maps/index.ts';
import { useFigure } from '../../kit/figure-context.ts';
import { downloadText } from '../../kit/files.ts';
import { useJobRunner } from '../../kit/jobs/use-job.ts';
import type { Draft } from './draft.ts';
import type { FileRequest, FileResult } from './file.worker.ts';

export const SAMPLE_SIDE = 1024;

export type MapFiles = {
  busy: boolean;
  open: (file: File, layer?: string) => void;
  generate: () => void;
  save: (map: TileMap) => void;
};

/** Reads and writes maps off the main thread. The draft changes only when a whole map has been read. */
export function useMapFiles(onOpen: (draft: Draft) => void): MapFiles {
  const { tell, beginGesture, resets } = useFigure();
  const spawn = (): Worker => new Worker(new URL('./file.worker.ts', import.meta.url), { type: 'module' });
  // Two queues, so that opening a file never takes the place of a save that is waiting.
  const reader = useJobRunner<FileRequest, FileResult>(spawn);
  const writer = useJobRunner<FileRequest, FileResult>(spawn);
  const [busy, setBusy] = useState(false);
  const seed = useRef(0);

  useEffect(() => {
    reader.cancel();
    setBusy(false);
  }, [resets]);

  function read(request: FileRequest, what: string): void {
    reader.cancel();
    setBusy(true);
    reader.run(request, (outcome) => {
      setBusy(false);
      if (!outcome.ok) return tell(`Could not open ${what}. ${outcome.message} Your map is unchanged.`);
      beginGesture();
      if ('draft' in outcome.result) onOpen(outcome.result.draft);
    });
  }

  return {
    busy,
    open: (file, layer) => read({ open: file, layer }, `“${file.name}”`),
    generate: () => read({ generate: { side: SAMPLE_SIDE, seed: ++seed.current } }, 'a new map'),
    save: (map) =>
      writer.run({ write: map }, (outcome) => {
        if (!outcome.ok) tell(`Could not save the map. ${outcome.message}`);
        else if ('text' in outcome.result) downloadText(`map.${outcome.result.extension}`, outcome.result.text);
      }),
  };
}
