// At each move of a drag, a browser goes over the whole article to lay it out and to sort it into layers. For as long
// as the drag lasts, this fixes the height of the figure's body and clips the article round the window, so that it need not.
// The other figures' clocks wait, or their frames would bring the whole article back in.
import { setDraggedFigure } from '../kit/clock/dragged-figure.ts';

/** A click, or a touch that turns into a scroll, is over by then and is spared the repaint. */
const MOVES_BEFORE_START = 3;
/** A wheel can scroll this far before the page hears of it. */
const MARGIN = 300;

let moves = 0;
let undo: (() => void) | null = null;

function stop(): void {
  undo?.();
  undo = null;
  moves = 0;
}

/** The figure itself will not do for `body`: a change inside a query container is laid out from the page's root. */
function start(body: HTMLElement, page: HTMLElement): void {
  const { top } = page.getBoundingClientRect();
  page.style.clipPath = `inset(${-top - MARGIN}px 0 calc(100% - ${innerHeight - top + MARGIN}px))`;

  // It is called at once, and again whenever a part grows, as when a line of text wraps. Both come before the paint.
  const sizes = new ResizeObserver(() => {
    body.style.height = body.style.contain = '';
    Object.assign(body.style, { height: `${body.getBoundingClientRect().height}px`, contain: 'size layout' });
  });
  function watchParts(): void {
    sizes.disconnect();
    for (const part of body.children) sizes.observe(part, { box: 'border-box' });
  }
  const parts = new MutationObserver(watchParts);
  parts.observe(body, { childList: true });
  watchParts();
  setDraggedFigure(body.parentElement);
  undo = () => {
    setDraggedFigure(null);
    for (const observer of [sizes, parts]) observer.disconnect();
    page.style.clipPath = body.style.height = body.style.contain = '';
  };
}

function onMove({ buttons, target }: PointerEvent): void {
  if (!(buttons & 1)) return stop();
  if (++moves !== MOVES_BEFORE_START || document.fullscreenElement || !(target instanceof Element)) return;
  const [body, page] = [target.closest<HTMLElement>('.figure-body'), target.closest('main')];
  if (body && page) start(body, page);
}

export function isolateDrags(): void {
  addEventListener('pointermove', onMove, true);
  for (const type of ['pointerup', 'pointercancel', 'wheel', 'scroll', 'resize', 'keydown', 'beforeprint'])
    addEventListener(type, stop, { capture: true, passive: true });
}
