import { useMemo, useState } from 'preact/hooks';
import { useFigure } from '../figure-context.ts';

/** A value that is made again when the figure starts over, or one of `restartOn` changes. */
export function useRun<Value>(make: () => Value, restartOn: readonly unknown[] = []): Value {
  return useMemo(make, [useFigure().resets, ...restartOn]);
}

/** State that lasts as long as `useRun`'s value. Work that finishes after a restart cannot set the new state. */
export function useRunState<Value>(first: Value, restartOn?: readonly unknown[]): [Value, (value: Value) => void] {
  const [, redraw] = useState({});
  const run = useRun(
    () => ({
      value: first,
      set: (value: Value): void => {
        run.value = value;
        redraw({});
      },
    }),
    restartOn,
  );
  return [run.value, run.set];
}
