// In an exported page there are no editors, so the frame shows the title, the code and the errors itself.
import { describeFailure } from '../../components/notebook/describe-failure.ts';
import type { Alone, CellFailure, CompiledCell } from '../../components/notebook/messages.ts';

const element = (tag: string, className: string, textContent = ''): HTMLElement =>
  Object.assign(document.createElement(tag), { className, textContent });

export function layOutAlone(
  cells: readonly CompiledCell[],
  { title, colored }: Alone,
  outputOf: (id: number) => HTMLElement,
): (id: number, failure: CellFailure | null) => void {
  document.documentElement.dataset.alone = '';
  if (title) document.querySelector('main')!.prepend(element('h1', '', title));
  const notices = new Map(cells.map(({ id }) => [id, element('p', 'notice')]));
  for (const { id, pinned } of cells) {
    if (pinned) {
      const source = element('pre', 'source');
      for (const [text, classes] of colored[id]) source.append(element('span', classes, text));
      outputOf(id).before(source);
    }
    outputOf(id).before(notices.get(id)!);
  }
  return (id, failure) =>
    void (notices.get(id)!.textContent = failure && describeFailure(failure, id, [...notices.keys()]));
}
