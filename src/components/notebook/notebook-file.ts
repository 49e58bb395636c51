// Notebook Kit's HTML file. Attached files follow the notebook as download links, which Notebook Kit passes over.
import { deserialize, serialize, toNotebook, type CellSpec } from '@observablehq/notebook-kit';
import { decodeText } from '../../lib/text/index.ts';
import { excessOf, LIMITS, type Notebook } from './notebook.ts';

/**
 * Notebook Kit escapes most of what would end a cell's script tag early. These it misses, and "<script" after "<!--"
 * would hide the real end. Each gains one backslash in the file.
 */
function unsafeTags(value: string): string {
  return `\\\\*(?:/script(?:/|$)${value.includes('<!--') ? '|script(?:[\\s/>]|$)' : ''})`;
}
const escapeTags = (value: string): string => value.replace(new RegExp(`<(?=${unsafeTags(value)})`, 'gi'), '<\\');
// Notebook Kit itself reads back a "</script" that ends a cell, since a line break follows it in the file.
const unescapeTags = (value: string): string =>
  value.replace(new RegExp(`<\\\\(?=${unsafeTags(value).replace('(?:/|$)', '/')})`, 'gi'), '<');

export function writeNotebookFile({ title, cells, files }: Notebook): string {
  const escaped = cells.map((cell) => ({ ...cell, value: escapeTags(cell.value) }) as CellSpec);
  const links = files.map(({ name, url }) => {
    const link = Object.assign(document.createElement('a'), { download: name, textContent: name });
    link.setAttribute('href', url);
    return `${link.outerHTML}\n`;
  });
  return serialize(toNotebook({ title, cells: escaped })) + links.join('');
}

/** Throws, with a sentence for the reader, unless all of it can be read. What it gives waits for Run. */
export function readNotebookFile(data: string | Uint8Array): Notebook {
  const text = decodeText(data, LIMITS.fileMegabytes);
  if (!/<notebook[\s>]/i.test(text)) throw new Error('It is not a Notebook Kit file: it has no <notebook> tag.');
  if (!/<\/notebook\s*>/i.test(text)) throw new Error('It was cut short: it has no </notebook> tag.');
  // A document from this parser runs no script and fetches nothing.
  const page = new DOMParser().parseFromString(text, 'text/html');
  // An exported page keeps its notebook in a template.
  if (!page.querySelector('notebook')) page.body.append(page.querySelector('template')?.content ?? '');
  if (!page.querySelector('notebook')) throw new Error('It is not a Notebook Kit file: it only mentions <notebook>.');
  const { title, cells } = deserialize(text, { parser: { parseFromString: () => page } });
  const hasGoodIds = cells.every(({ id }) => Number.isSafeInteger(id));
  const notebook: Notebook = {
    title,
    cells: cells.map(({ id, mode, value, pinned, hidden, output, format, database }, index) => ({
      ...{ mode, pinned, output, format, database },
      id: hasGoodIds ? id : index + 1,
      value: unescapeTags(value),
      hidden: hidden || undefined,
    })),
    files: Array.from(page.querySelectorAll('a[download][href^="data:"]'), (link) => ({
      name: link.getAttribute('download')!,
      url: link.getAttribute('href')!,
    })),
    waiting: true,
  };
  const excess = excessOf(notebook);
  if (excess) throw new Error(excess);
  return notebook;
}

export function fileNameOf({ title }: Notebook, ending: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['notebook'];
  return words.join('-').slice(0, 60) + ending;
}
