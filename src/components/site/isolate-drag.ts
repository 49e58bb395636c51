// At each move of a drag, a browser goes over the whole article to lay it out and to sort it into layers. For as long
// as the drag lasts, this fixes the figure's height and clips the article round the window, so that it need not.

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

function start(figure: HTMLElement, page: HTMLElement): void {
  const { top } = page.getBoundingClientRect();
  page.style.clipPath = `inset(${-top - MARGIN}px 0 calc(100% - ${innerHeight - top + MARGIN}px))`;

  // It is called at once, and again whenever a part grows, as when a line of text wraps. Both come before the paint.
  const parts = new ResizeObserver(() => {
    figure.style.height = figure.style.contain = '';
    Object.assign(figure.style, { height: `${figure.getBoundingClientRect().height}px`, contain: 'size layout' });
  });
  for (const part of figure.children) parts.observe(part, { box: 'border-box' });
  undo = () => {
    parts.disconnect();
    page.style.clipPath = figure.style.height = figure.style.contain = '';
  };
}

function onMove({ buttons, target }: PointerEvent): void {
  if (!(buttons & 1)) return stop();
  if (++moves !== MOVES_BEFORE_START || document.fullscreenElement || !(target instanceof Element)) return;
  const [figure, page] = [target.closest<HTMLElement>('[data-figure]'), target.closest('main')];
  if (figure && page) start(figure, page);
}

export function isolateDrags(): void {
  addEventListener('pointermove', onMove, true);
  for (const type of ['pointerup', 'pointercancel', 'wheel', 'scroll', 'resize', 'keydown', 'beforeprint'])
    addEventListener(type, stop, { capture: true, passive: true });
}
