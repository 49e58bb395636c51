export type RoughPlayer = {
  /** Each move's name, in order. */
  moves: string[];
  /** Makes one move. It starts from wherever the last one left the figure. */
  play: (move: number) => Promise<void>;
  /** What has stopped working. */
  faults: () => string[];
  /** Labels that are cut off or lie on one another. */
  blemishes: () => string[];
};

/**
 * Plays with a figure as roughly as a reader can: each handle to every corner and onto its
 * neighbour, each slider to both ends, and every choice. It runs in the page, so it may use
 * nothing from outside itself.
 */
export async function roughPlayer(figure: Element): Promise<RoughPlayer> {
  const MOST_HANDLES = 6;
  const all = <Kind extends Element>(selector: string): Kind[] => [...figure.querySelectorAll<Kind>(selector)];
  const centerOf = (element: Element): [number, number] => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  async function settle(): Promise<void> {
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (!figure.hasAttribute('data-live') || figure.querySelector('[aria-busy="true"]'));
  }
  function drag(handle: Element, to: [number, number]): void {
    // A made-up pointer cannot be captured.
    handle.setPointerCapture = () => undefined;
    const send = (type: string, [clientX, clientY]: [number, number], buttons: number): boolean =>
      handle.dispatchEvent(new PointerEvent(type, { clientX, clientY, buttons, bubbles: true, cancelable: true }));
    send('pointerdown', centerOf(handle.querySelector('.handle-reach') ?? handle), 1);
    send('pointermove', to, 1);
    send('pointerup', to, 0);
  }
  function slide(slider: HTMLInputElement, value: string): void {
    slider.value = value;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  }

  figure.scrollIntoView({ block: 'center' });
  await settle();

  const moves: [name: string, make: () => void][] = [];
  // A move finds its control afresh, since an earlier one may have replaced or removed it.
  function add<Kind extends Element>(name: string, selector: string, index: number, work: (on: Kind) => void): void {
    moves.push([
      name,
      () =>
        all<Kind>(selector)
          .slice(index, index + 1)
          .forEach(work),
    ]);
  }
  const reset = (): void => add<HTMLElement>('reset', '.tools [title="Reset"]', 0, (button) => button.click());

  const SLIDER = 'input[type="range"]';
  for (const [index, slider] of all(SLIDER).entries()) {
    const name = slider.closest('label')?.querySelector('.slider-name')?.textContent ?? 'slider';
    for (const end of ['min', 'max'] as const)
      add<HTMLInputElement>(`${name} to ${end}`, SLIDER, index, (input) => slide(input, input[end]));
  }
  if (moves.length > 0) reset();
  const CHOICE = 'input[type="radio"]';
  for (const [index, choice] of all<HTMLInputElement>(CHOICE).entries()) {
    if (!choice.checked)
      add<HTMLElement>(`choose ${choice.parentElement?.textContent}`, CHOICE, index, (input) => input.click());
  }
  const handles = all('.handle');
  for (const [index, handle] of handles.slice(0, MOST_HANDLES).entries()) {
    const name = handle.getAttribute('aria-label');
    reset();
    if (handles.length > 1) {
      add(`${name} onto its neighbour`, '.handle', index, (moved) => {
        const reaches = all('.handle .handle-reach');
        drag(moved, centerOf(reaches[(index + 1) % reaches.length]));
      });
    }
    const corners = { 'top left': [-1, -1], 'top right': [1, -1], 'bottom right': [1, 1], 'bottom left': [-1, 1] };
    for (const [corner, [x, y]] of Object.entries(corners))
      add(`${name} to the ${corner}`, '.handle', index, (moved) => drag(moved, [x * 9000, y * 9000]));
  }
  reset();

  return {
    moves: moves.map(([name]) => name),
    async play(move) {
      moves[move][1]();
      await settle();
    },
    faults() {
      const body = figure.querySelector('.figure-body')?.innerHTML ?? '';
      const nonsense = /.{0,40}(NaN|[^a-z ]Infinity|>\s*undefined).{0,20}/.exec(
        body.replace(/<pre.*<\/pre>|"data:[^"]*"/gs, ''),
      );
      return [...all('.figure-failure p').map(({ textContent }) => textContent), ...(nonsense ? [nonsense[0]] : [])];
    },
    blemishes() {
      const frame = figure.getBoundingClientRect();
      const labels = all('.stage text, .plot-svg text')
        .filter((label) => label.textContent.trim() && label.checkVisibility({ opacityProperty: true }))
        .map((label) => ({ text: label.textContent, box: label.getBoundingClientRect() }))
        .filter(({ box }) => box.width > 0);
      // A label's box is taller than its letters.
      const meet = (a: DOMRect, b: DOMRect): boolean =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.4 * Math.min(a.height, b.height);
      return labels.flatMap(({ text, box }, index) => [
        ...(box.left < 0 || box.right > innerWidth || box.top < frame.top - 16 ? [`"${text}" is cut off`] : []),
        ...labels.slice(0, index).flatMap((other) => (meet(box, other.box) ? [`"${text}" is on "${other.text}"`] : [])),
      ]);
    },
  };
}
