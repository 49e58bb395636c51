// Each of these runs in the page, so it may use only its arguments.

type Settle = (figure: Element) => Promise<void>;

/** What the figure complains of. A note on where its state came from is no complaint. */
export function complaintsOf(figure: Element) {
  const places = `.notice:not(.dock), .dock > :not([data-topic='visit']) > p, .figure-failure`;
  return Array.from(figure.querySelectorAll(places), ({ textContent }) => textContent).filter(Boolean);
}

export function followLink(hash: string) {
  location.hash = hash;
  return new Promise((resolve) => addEventListener('hashchange', () => resolve(null), { once: true }));
}

export async function playRoughly(figure: Element, roughPlayer) {
  const { moves, play, faults } = await roughPlayer(figure);
  const found = [];
  for (const [move, name] of moves.entries()) {
    await play(move);
    found.push(...faults().map((fault) => `${name}: ${fault}`));
  }
  return found;
}

/**
 * The kept code differs from the starter only by a comment. So after moves that come faster than the worker can
 * answer, it must draw just what the starter draws with no worker.
 */
export async function raceEditedCell(cell: Element, settle: Settle) {
  if (!cell.querySelector('.edited')) return ['its kept code did not open'];
  cell.querySelector<HTMLElement>('figcaption [title=Pause]')?.click();
  const slider = cell.querySelector<HTMLInputElement>('.cell-figure input[type=range]');
  for (let move = 1; move <= 8; move++) {
    if (slider) {
      slider.value = String(Number(slider.min) + (move / 10) * (Number(slider.max) - Number(slider.min)));
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    } else {
      cell.querySelector('.handle')?.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
    }
    await new Promise(requestAnimationFrame);
  }
  async function picture() {
    await settle(cell);
    await settle(cell);
    const parts = cell.querySelectorAll('.cell-figure :is(path, canvas, .readouts)');
    return Array.from(parts, (part) =>
      part instanceof HTMLCanvasElement ? part.toDataURL() : (part.getAttribute('d') ?? part.textContent),
    ).join();
  }
  const edited = await picture();
  [...cell.querySelectorAll('button')].find(({ textContent }) => textContent === 'Reset code').click();
  return edited && edited === (await picture()) ? [] : ['edited, it ended a drag on the wrong drawing'];
}

/** Types broken code into the editor, and checks what the cell says of it. */
export async function breakCell(cell: Element, settle: Settle) {
  cell.querySelector<HTMLElement>('.cell-code').click();
  const findEditor = () => cell.querySelector('.cell-editor').shadowRoot?.querySelector<HTMLElement>('.cm-content');
  while (!findEditor()) await settle(cell);
  const problems = [];
  for (const [code, wanted] of [
    ['let nothing;\n\nnothing.x;', 'Line 3: TypeError'],
    ["import { readGrid } from 'moving-parts/maps';\nreadGrid('');", 'Line 2: InputError'],
    ['let twice;\nlet twice;', 'Line 2: SyntaxError'],
    ['for (;;) {}', 'Stopped: '],
  ]) {
    const editor = findEditor();
    editor.focus();
    editor.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', ctrlKey: true, bubbles: true }));
    const paste = Object.assign(new Event('paste', { bubbles: true }), { clipboardData: { getData: () => code } });
    editor.dispatchEvent(paste);
    await settle(cell);
    const said = cell.querySelector('.failure').textContent;
    if (!said.startsWith(wanted)) problems.push(`it should say "${wanted}", but says "${said}"`);
  }
  return problems;
}

export async function search(words: string) {
  document.querySelector<HTMLElement>('#open-search').click();
  const find = async (selector: string) => {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 50));
    return document.querySelector<HTMLInputElement>(selector);
  };
  const field = await find('#search input');
  field.value = words;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  await find('#search a[href*="/articles/"]');
}
