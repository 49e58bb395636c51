import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { JobFailure } from '../jobs/messages.ts';
import { useJobRunner } from '../jobs/use-job.ts';
import type { CellDefinition, CellRequest, CellSource } from './cell-definition.ts';
import { useCellCode, type CellCode } from './use-cell-code.ts';

/** Together these stay well under two seconds from the last key to a stopped loop. */
const TYPING_PAUSE_MS = 300;
const TIME_LIMIT = {
  milliseconds: 1200,
  message: 'Stopped: the code ran for more than a second. Is there an endless loop?',
};

export type CellStatus = CellCode & { source: CellSource; failure: JobFailure | null; busy: boolean };

const spawn = (): Worker => new Worker(new URL('./cell.worker.ts', import.meta.url), { type: 'module' });

/**
 * Runs a cell on an input, which must keep its identity until it changes. `result` is always a good
 * one: while the code is broken, the figure goes on running the last code that worked.
 */
export function useCell<Input, Result>(
  { source, starter, drive }: CellDefinition<Input, Result>,
  input: Input,
): { result: Result; cell: CellStatus } {
  const text = useCellCode();
  const runner = useJobRunner<CellRequest<Input>, Result>(spawn, TIME_LIMIT);

  const [settled, setSettled] = useState(source.code);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text.toRun), text.toRun !== source.code ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [text.toRun]);

  const [failed, setFailed] = useState<(JobFailure & { code: string }) | null>(null);
  const [finished, setFinished] = useState<CellRequest<Input> | null>(null);
  const good = useRef<{ code: string; result: Result } | null>(null);
  const code = failed?.code === settled && good.current ? good.current.code : settled;
  const request = useMemo(() => ({ path: source.path, code, input }), [code, input]);

  // The starting code is ours, so it can run in place.
  const own = useMemo(() => (code === source.code ? { code, result: drive(starter, input) } : null), [request]);
  if (own) good.current = own;

  useEffect(() => {
    if (own) return runner.cancel();
    runner.run(request, (outcome) => {
      setFinished(request);
      if (!outcome.ok) return setFailed((earlier) => (code === settled ? { ...outcome, code } : earlier));
      good.current = { code, result: outcome.result };
      setFailed((earlier) => (earlier?.code === code ? null : earlier));
    });
  }, [request]);

  if (!good.current) throw new Error('A cell must start with its own code.');
  const failure = failed?.code === text.toRun ? failed : null;
  const busy = settled !== text.toRun || (!own && finished !== request);
  return { result: good.current.result, cell: { ...text, source, failure, busy } };
}
