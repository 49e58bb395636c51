import { RESIZING_SCRIPT } from './height-message.ts';

/** Room for the credit under the figure. */
const CREDIT_HEIGHT = 70;

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  fields: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), fields);
}

/** Shows the code that puts a figure in another page. `hash` is its link, or null if its state is too large for one. */
export function offerEmbed(figure: HTMLElement, hash: string | null): void {
  const href = `${location.origin}${import.meta.env.BASE_URL}embed/${figure.id}/${hash ?? ''}`;
  const title = figure.getAttribute('aria-label')!.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const size = `width="100%" height="${figure.offsetHeight + CREDIT_HEIGHT}" style="border: 0"`;
  const frame = `<iframe src="${href.replaceAll('&', '&amp;')}" title="${title}" ${size} loading="lazy" allow="fullscreen; clipboard-write"></iframe>`;
  const code = make('textarea', {
    value: `${frame}\n${RESIZING_SCRIPT}`,
    readOnly: true,
    rows: 8,
    ariaLabel: 'The code to paste',
  });

  const state = hash ? 'as you have set it' : 'as it starts, since what you made is too large for a link';
  const dialog = make('dialog', { className: 'embed-code', ariaLabel: 'Embed this figure' });
  const copy = make('button', { className: 'button primary', textContent: 'Copy the code', autofocus: true });
  // A browser with no clipboard leaves the code selected, to copy by hand.
  copy.onclick = async () => {
    code.select();
    await navigator.clipboard?.writeText(code.value).then(
      () => (copy.textContent = 'Copied'),
      () => {},
    );
  };
  const buttons = make('div', { className: 'buttons' });
  buttons.append(
    copy,
    make('a', { className: 'button', textContent: 'See it alone', href, target: '_blank' }),
    make('button', { className: 'button', textContent: 'Close', onclick: () => dialog.close() }),
  );
  const words = `Paste this into your page to show the figure ${state}. The script fits the frame’s height to the figure. If your page allows no scripts, change the height to suit your column.`;
  dialog.append(make('p', { textContent: words }), code, buttons);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}
