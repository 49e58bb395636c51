import type { JobNews, JobRequest, WorkerMessage } from './messages.ts';

export type JobControls = {
  /** Starts the runner's time limit, so that loading does not count against it. */
  startClock: () => void;
  report: (progress: unknown) => void;
  /** Moves a buffer of the result to the page, which spares the page a copy. */
  handOver: (buffer: ArrayBuffer) => void;
};

/** The worker's side of a job runner. A thrown error's `line` is passed on with its message. */
export function serveJobs<Request, Result>(
  work: (request: Request, controls: JobControls) => Result | Promise<Result>,
): void {
  const post = self.postMessage.bind(self) as (message: WorkerMessage<Result>, transfer?: ArrayBuffer[]) => void;
  async function answer({ id, request }: JobRequest<Request>): Promise<void> {
    const send = (news: JobNews<Result>, transfer?: ArrayBuffer[]): void => post({ id, ...news }, transfer);
    const handed: ArrayBuffer[] = [];
    const controls: JobControls = {
      startClock: () => send({ started: true }),
      report: (progress) => send({ progress }),
      handOver: (buffer) => handed.push(buffer),
    };
    try {
      send({ outcome: { ok: true, result: await work(request, controls) } }, handed);
    } catch (thrown) {
      const error: Error & { line?: number } = thrown instanceof Error ? thrown : new Error(String(thrown));
      send({ outcome: { ok: false, message: error.message, line: error.line } });
    }
  }
  self.addEventListener('message', (event: MessageEvent<JobRequest<Request>>) => void answer(event.data));
}
