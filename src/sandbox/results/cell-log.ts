import { inspect } from '@observablehq/notebook-kit/runtime';

/** A loop may log millions of lines, and the first few say the most. */
const MOST_LINES = 50;
const LEVELS = ['log', 'info', 'warn', 'error', 'debug'];

export type CellLog = { console: Console; show: () => void; clear: () => void };

/** A cell's own `console`, which writes under its results. A phone has no other place to read it. */
export function createLog(root: Element): CellLog {
  const lines = Object.assign(document.createElement('div'), { className: 'log' });
  const rest = Object.assign(document.createElement('div'), { className: 'rest' });
  let count = 0;

  function show(): void {
    if (count > 0 && root.lastChild !== lines) root.append(lines);
  }
  function write(...values: unknown[]): void {
    if (++count <= MOST_LINES) {
      const line = lines.appendChild(document.createElement('div'));
      line.append(...values.flatMap((value) => [typeof value === 'string' ? value : inspect(value), ' ']));
    } else if (count === MOST_LINES + 1) {
      rest.textContent = `Only the first ${MOST_LINES} lines are shown.`;
      lines.append(rest);
    }
    show();
  }
  return {
    console: { ...console, ...Object.fromEntries(LEVELS.map((level) => [level, write])) },
    show,
    clear() {
      count = 0;
      lines.replaceChildren();
      lines.remove();
    },
  };
}
