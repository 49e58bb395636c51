// The script of a figure that stands alone, in someone else's page.
import { sendToFigure } from '../kit/state/inbox.ts';
import { isFigureLink, readLink } from '../kit/state/link.ts';
import { HEIGHT_MESSAGE } from './height-message.ts';

/** Unlike an article, it never scrolls to the figure, since that would scroll the host's page too. */
function openLink(figure: HTMLElement): void {
  if (!isFigureLink(location.hash)) return;
  const link = readLink(location.hash);
  const isOwn = [figure.id, ...(figure.dataset.aliases?.split(' ') ?? [])].includes(link.figure ?? figure.id);
  sendToFigure(figure.id, { link: isOwn ? link : { figure: link.figure, problem: 'is for another figure' } });
}

export function connectEmbed(): void {
  const figure = document.querySelector<HTMLElement>('figure[data-figure]')!;
  openLink(figure);
  addEventListener('hashchange', () => openLink(figure));
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    // A height is no secret, so any host may have it.
    if (!document.fullscreenElement) parent.postMessage({ type: HEIGHT_MESSAGE, id: figure.id, height }, '*');
  }).observe(document.body);
}
