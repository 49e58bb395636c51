import { useEffect, useState } from 'preact/hooks';

const PAUSE_MS = 250;

/** `value`, once it has stopped changing. Work that is too slow for a drag can follow this instead. */
export function useSettled<Value>(value: Value): Value {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
