/** Scrolls to a figure. Of one that is taller than the window, the part in view has its first drawing. */
export function showFigure(figure: HTMLElement | undefined, options: ScrollIntoViewOptions): void {
  if (!figure) return;
  const { top, height } = figure.getBoundingClientRect();
  if (height <= innerHeight) return figure.scrollIntoView(options);
  const margin = parseFloat(getComputedStyle(figure).scrollMarginTop);
  const drawing = figure.querySelector('.bitmap, .plot, .stage');
  const isFarDown = drawing && drawing.getBoundingClientRect().bottom - top > innerHeight - margin;
  (isFarDown ? drawing : figure).scrollIntoView({ ...options, block: 'start' });
}
