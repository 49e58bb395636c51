import { useEffect, useMemo } from 'preact/hooks';

export type Keys = {
  /** The physical keys that are down now. */
  held: ReadonlySet<string>;
  /** Spread these on a focusable element, or on one that holds focusable things. */
  listeners: {
    onKeyDown: (event: KeyboardEvent) => void;
    onKeyUp: (event: KeyboardEvent) => void;
    onFocusOut: () => void;
  };
};

/** Takes these keys, by their place on the keyboard, only while the focus is inside. */
export function useKeys(codes: readonly string[], onPress?: (code: string) => void): Keys {
  const held = useMemo(() => new Set<string>(), []);
  useEffect(() => {
    const letGo = (): void => held.clear();
    addEventListener('blur', letGo);
    return () => removeEventListener('blur', letGo);
  }, []);
  return {
    held,
    listeners: {
      onKeyDown(event) {
        if (!codes.includes(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        held.add(event.code);
        if (!event.repeat) onPress?.(event.code);
      },
      onKeyUp: (event) => void held.delete(event.code),
      onFocusOut: () => held.clear(),
    },
  };
}
