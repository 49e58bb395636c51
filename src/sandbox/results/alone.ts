// In an exported page there are no editors, so the frame shows the code and the errors itself.
import { describeFailure } from '../../components/notebook/describe-failure.ts';
import type { CellFailure, CompiledCell } from '../../components/notebook/messages.ts';

const element = (tag: string, className: string, textContent = ''): HTMLElement =>
  Object.assign(document.createElement(tag), { className, textContent });

export function layOutAlone(
  cells: readonly CompiledCell[],
  outputOf: (id: number) => HTMLElement,
): (id: number, failure: CellFailure | null) => void {
  document.documentElement.dataset.alone = '';
  const notices = new Map(cells.map(({ id }) => [id, element('p', 'notice')]));
  for (const { id, pinned, source } of cells) {
    if (pinned) outputOf(id).before(element('pre', 'source', source));
    outputOf(id).before(notices.get(id)!);
  }
  return (id, failure) =>
    void (notices.get(id)!.textContent = failure && describeFailure(failure, id, [...notices.keys()]));
}
