import '../../styles/figure.css';
import './drawings.css';

const TAG = 'notebook-figure';

/** What the reader has done to a figure. It outlives the figure, whose cell makes a new one at each run. */
export type Kept = { playing?: boolean; moved?: Map<string, { first: string; x: number; y: number }> };

const keptByCell = new WeakMap<Element, Kept[]>();

/** The element that every helper returns. */
export class Host extends HTMLElement {
  /** Each is called as it joins the page, which is before `view` reads its value. */
  readonly whenShown: (() => void)[] = [];

  connectedCallback(): void {
    for (const call of this.whenShown) call();
  }

  /** Shared with the figure that had this place in this cell's output before. */
  kept(): Kept {
    const output = this.closest('.output');
    if (!output) return {};
    if (!keptByCell.has(output)) keptByCell.set(output, []);
    return (keptByCell.get(output)![[...output.querySelectorAll(TAG)].indexOf(this)] ??= {});
  }
}
customElements.define(TAG, Host);

/** The notebook finds an error's cell by its stack, so one from a later frame or a drag is given the caller's too. */
export function blamingCaller<Inputs extends unknown[]>(work: (...inputs: Inputs) => void): typeof work {
  const { stack } = new Error();
  return (...inputs) => {
    try {
      work(...inputs);
    } catch (thrown) {
      const error = thrown instanceof Error ? thrown : new Error(`The code threw ${String(thrown)}`);
      error.stack += `\n${stack}`;
      throw error;
    }
  };
}
