import type { JobRequest, Outcome, WorkerMessage } from './messages.ts';

export type JobRunner<Request, Result> = {
  /** `onDone` is never called if a newer request takes this one's place before it starts. */
  run(request: Request, onDone: (outcome: Outcome<Result>) => void, onProgress?: (progress: unknown) => void): void;
  /** Drops the job in flight and the one that waits. */
  cancel(): void;
};

export type TimeLimit = { milliseconds: number; message: string };

/** Runs jobs in a worker that starts on first use. One job is in flight, and only the newest waits. */
export function createJobRunner<Request, Result>(spawn: () => Worker, limit?: TimeLimit): JobRunner<Request, Result> {
  type Job = Parameters<JobRunner<Request, Result>['run']>;
  let worker: Worker | null = null;
  let inFlight: Job | null = null;
  let waiting: Job | null = null;
  let id = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stopWorker(): void {
    clearTimeout(timer);
    if (worker) worker.onmessage = worker.onerror = null;
    worker?.terminate();
    worker = null;
  }

  function finish(outcome: Outcome<Result>): void {
    clearTimeout(timer);
    const [finished, next] = [inFlight, waiting];
    inFlight = waiting = null;
    if (next) start(next);
    finished?.[1](outcome);
  }

  function abandon(message: string): void {
    stopWorker();
    finish({ ok: false, message });
  }

  function onMessage({ data }: MessageEvent<WorkerMessage<Result> | null>): void {
    // A reader's code can post anything, and a worker may speak of a job that is over.
    if (data?.id !== id || !inFlight) return;
    if ('outcome' in data) finish(data.outcome);
    else if ('progress' in data) inFlight[2]?.(data.progress);
    else if ('started' in data && limit) timer = setTimeout(() => abandon(limit.message), limit.milliseconds);
  }

  function start(job: Job): void {
    inFlight = job;
    if (!worker) {
      worker = spawn();
      worker.onmessage = onMessage;
      worker.onerror = (event) => {
        event.preventDefault();
        abandon(event.message || 'The background worker could not be loaded. Check your connection.');
      };
    }
    worker.postMessage({ id: ++id, request: job[0] } satisfies JobRequest<Request>);
  }

  return {
    run(...job) {
      if (inFlight) waiting = job;
      else start(job);
    },
    cancel() {
      if (inFlight) stopWorker();
      inFlight = waiting = null;
    },
  };
}
