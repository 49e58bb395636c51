import type { PieceHost } from '../kit/state/piece-host.ts';

/** Code can put anything in an address, so a link that leaves the site is shown before it is followed. */
export function followLink(href: string, tell: PieceHost['tell']): void {
  const link = Object.assign(document.createElement('a'), { href, target: '_blank', rel: 'noopener noreferrer' });
  if (!/^https?:$/.test(link.protocol)) return;
  if (link.origin === location.origin) return link.click();
  const Open = (): void => (link.click(), tell(null, 'link'));
  tell({ text: `This link leaves the site, for ${link.href.slice(0, 300)}`, actions: { Open } }, 'link');
}
