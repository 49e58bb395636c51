import { useMemo, useState } from 'preact/hooks';
import { useFigure } from '../figure-context.ts';

/** A value that is made again when the figure starts over, or one of `restartOn` changes. */
export function useRun<Value>(make: () => Value, restartOn: readonly unknown[] = []): Value {
  return useMemo(make, [useFigure().resets, ...restartOn]);
}

/** State that lasts as long as `useRun`'s value. Work that finishes after a restart cannot set the new state. */
export function useRunState<Value>(first: Value, restartOn?: readonly unknown[]): [Value, (value: Value) => void] {
  const run = useRun(() => ({ value: first }), restartOn);
  const [, redraw] = useState({});
  return [
    run.value,
    (value) => {
      run.value = value;
      redraw({});
    },
  ];
}
