// The script of a figure that stands alone, in someone else's page.
import { sendToFigure } from '../kit/state/inbox.ts';
import { isFigureLink, readLink } from '../kit/state/link.ts';
import { storeFor, type StoreDefinition } from '../kit/state/store.ts';
import { HEIGHT_MESSAGE } from './height-message.ts';

/** Astro leaves the component on the island once it has loaded. */
type Island = Element & { Component?: { definition: StoreDefinition<object> } };

/** Unlike an article, it never scrolls to the figure, since that would scroll the host's page too. */
function openLink(figure: HTMLElement, hash: string): void {
  const link = readLink(hash);
  const isOwn = [figure.id, ...(figure.dataset.aliases?.split(' ') ?? [])].includes(link.figure ?? figure.id);
  sendToFigure(figure.id, { link: isOwn ? link : { figure: link.figure, problem: 'is for another figure' } });
}

/** Reset goes back to what the host asked for. */
function followAddress(figure: HTMLElement): void {
  let asked = '';
  function follow(): void {
    if (isFigureLink(location.hash)) openLink(figure, (asked = location.hash));
  }
  function onClick(event: Event): void {
    if (!asked || !(event.target as Element).closest('figcaption [title=Reset]')) return;
    event.stopPropagation();
    openLink(figure, asked);
  }
  follow();
  addEventListener('hashchange', follow);
  addEventListener('click', onClick, true);
}

/** The link to the figure's own page takes along what the reader has made, so that they can keep it there. */
function carryState(figure: HTMLElement, credit: HTMLAnchorElement): void {
  function update(): void {
    const definition = figure.closest<Island>('astro-island')?.Component?.definition;
    const store = definition && storeFor(definition);
    const isChanged = store && [store.main, store.code].some((piece) => piece?.state !== piece?.definition.initial);
    credit.hash = (isChanged && store.link()) || figure.id;
  }
  for (const type of ['pointerdown', 'focus']) credit.addEventListener(type, update);
}

export function connectEmbed(): void {
  const figure = document.querySelector<HTMLElement>('figure[data-figure]')!;
  followAddress(figure);
  carryState(figure, document.querySelector('.credit a')!);
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    // A height is no secret, so any host may have it.
    if (!document.fullscreenElement) parent.postMessage({ type: HEIGHT_MESSAGE, id: figure.id, height }, '*');
  }).observe(document.body);
}
