import { useRef } from 'preact/hooks';
import type { SavedFile } from '../../kit/editor/EditorShell.tsx';
import { useFigure } from '../../kit/figure-context.ts';
import type { JobRunner } from '../../kit/jobs/job-runner.ts';
import { useJobRunner } from '../../kit/jobs/use-job.ts';
import { useOpenFile } from '../../kit/use-open-file.ts';
import type { Opened } from './draft-file.ts';
import type { ReadRequest, WriteRequest } from './file.worker.ts';

export const SAMPLE_SIDE = 1024;

export type MapFiles = {
  busy: boolean;
  open: (file: File) => void;
  generate: () => void;
  write: (request: WriteRequest) => Promise<SavedFile>;
};

const spawn = (): Worker => new Worker(new URL('./file.worker.ts', import.meta.url), { type: 'module' });

function answerOf<Request, Result>(runner: JobRunner<Request, Result>, request: Request): Promise<Result> {
  return new Promise((resolve, reject) =>
    runner.run(request, (outcome) => (outcome.ok ? resolve(outcome.result) : reject(new Error(outcome.message)))),
  );
}

/** Reads and writes maps off the main thread. */
export function useMapFiles(withRates: boolean): MapFiles {
  const { tell, replace } = useFigure();
  // Two queues, so that opening a file never takes the place of a save that is waiting.
  const reader = useJobRunner<ReadRequest, Opened>(spawn);
  const writer = useJobRunner<WriteRequest, SavedFile>(spawn);
  const seed = useRef(0);

  const { open, busy } = useOpenFile({
    read({ request }: { name: string; request: ReadRequest }) {
      reader.cancel();
      return answerOf(reader, request);
    },
    async onOpen({ draft, leftOut }) {
      await replace(draft);
      tell(leftOut ?? null, 'file');
    },
    unchanged: 'Your map is unchanged.',
  });

  return {
    busy,
    open: (file) => open({ name: file.name, request: { open: file, withRates } }),
    generate: () => open({ name: 'a new map', request: { generate: { side: SAMPLE_SIDE, seed: ++seed.current } } }),
    write: (request) => answerOf(writer, request),
  };
}
