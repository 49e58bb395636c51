import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useFigure } from '../figure-context.ts';
import { createJobRunner, type JobRunner, type TimeLimit } from './job-runner.ts';

/** A runner that lasts as long as the component. */
export function useJobRunner<Request, Result>(spawn: () => Worker, limit?: TimeLimit): JobRunner<Request, Result> {
  const runner = useMemo(() => createJobRunner<Request, Result>(spawn, limit), []);
  useEffect(() => () => runner.cancel(), []);
  return runner;
}

type Job<Request, Result> = {
  spawn: () => Worker;
  /** What the worker does. It runs in place for quick requests, as the still's must be. */
  work: (request: Request) => Result;
  isQuick: (request: Request) => boolean;
};

/** The latest answer, with the request that it answers. `request` must keep its identity until it changes. */
export function useJob<Request, Result>(
  job: Job<Request, Result>,
  request: Request,
): { answer: { request: Request; result: Result } | null; busy: boolean } {
  const { fail } = useFigure();
  const runner = useJobRunner<Request, Result>(job.spawn);
  const quick = useMemo(() => (job.isQuick(request) ? { request, result: job.work(request) } : null), [request]);
  const latest = useRef(quick);
  const [, redraw] = useState({});
  if (quick) latest.current = quick;
  const shown = useRef(quick);
  shown.current = latest.current;

  useLayoutEffect(() => {
    if (quick) return runner.cancel();
    runner.run(request, (outcome) => {
      if (!outcome.ok) return fail(new Error(outcome.message));
      latest.current = { request, result: outcome.result };
      // A move or a step in the same frame draws the answer too, and then no render of its own is needed.
      requestAnimationFrame(() => shown.current !== latest.current && redraw({}));
    });
  }, [request]);
  return { answer: latest.current, busy: latest.current?.request !== request };
}
