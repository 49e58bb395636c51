import { sendToFigure } from './inbox.ts';
import { COPY_LINK, isFigureLink, readLink } from './link.ts';
import { showFigure } from './show-figure.ts';

function findFigure(id: string | null): HTMLElement | undefined {
  const figures = [...document.querySelectorAll<HTMLElement>('figure[data-figure]')];
  return figures.find((figure) => id && [figure.id, ...(figure.dataset.aliases?.split(' ') ?? [])].includes(id));
}

function openLink(): void {
  const notice = document.querySelector<HTMLElement>('#page-notice');
  if (notice) notice.textContent = '';
  const [, copy, owner] = COPY_LINK.exec(location.hash) ?? [];
  if (copy) sendToFigure(owner, { copy });
  if (!isFigureLink(location.hash)) return showFigure(findFigure(owner ?? location.hash.slice(1)), { block: 'start' });

  const link = readLink(location.hash);
  const figure = findFigure(link.figure);
  if (figure) {
    sendToFigure(figure.id, { link });
    showFigure(figure, { block: 'start' });
  } else if (notice) {
    const problem = 'problem' in link ? link.problem : 'names a figure that is not on this page';
    notice.textContent = `This link ${problem}. The figures are as they start.`;
    window.scrollTo(0, 0);
  }
}

function applyPreset(event: MouseEvent): void {
  const preset = event.target instanceof Element ? event.target.closest<HTMLAnchorElement>('a[data-preset]') : null;
  const figure = preset && findFigure(preset.hash.slice(1));
  if (!preset || !figure) return;
  event.preventDefault();
  sendToFigure(figure.id, { preset: JSON.parse(preset.dataset.preset ?? '{}') as Record<string, unknown> });
  const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  showFigure(figure, { block: 'nearest', behavior: calm ? 'instant' : 'smooth' });
}

/** Lets the page's address and its prose set figures, whether or not they have loaded. */
export function connectPageLinks(): void {
  openLink();
  addEventListener('hashchange', openLink);
  addEventListener('click', applyPreset);
}
