import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** If a render removes or disables what has the focus, the figure takes it, so that its keys still work. */
export function useKeptFocus(figure: RefObject<HTMLElement>): void {
  const focused = figure.current?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    if (!focused || (focused.isConnected && !focused.matches(':disabled'))) return;
    if ([focused, document.body].includes(document.activeElement!)) figure.current?.focus({ preventScroll: true });
  });
}
