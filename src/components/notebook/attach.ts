import { dsvFormat } from 'd3-dsv';
import { decodeText } from '../../lib/text/index.ts';
import { bytesOf } from '../kit/file-bytes.ts';
import type { Attachment } from './notebook.ts';

export const ATTACHMENT_MEGABYTES = 1;

const TABLE = /\.(csv|tsv)$/i;
const TEXT = /\.(csv|tsv|txt|json|map|tmj|tmx|xml|md)$/i;

function asDataUrl(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result as string)));
}

/** The call that suits the file. It is written into a cell, where the reader can see the guess and change it. */
function readingOf({ name, type }: File, text: string): string {
  if (type.startsWith('image/')) return 'image()';
  if (/\.json$/i.test(name)) return 'json()';
  if (!TABLE.test(name)) return TEXT.test(name) ? 'text()' : 'arrayBuffer()';
  const cellsBy = (delimiter: string): number => dsvFormat(delimiter).parseRows(text.slice(0, 4000)).flat().length;
  const [delimiter] = [',', ';', '\t'].sort((a, b) => cellsBy(b) - cellsBy(a));
  return `dsv({ delimiter: ${JSON.stringify(delimiter)}, typed: true })`;
}

/** The file as a notebook holds it, and the code of a cell that reads it under a name that `isFree`. */
export async function attach(
  file: File,
  isFree: (name: string) => boolean,
): Promise<{ attachment: Attachment; code: string }> {
  const bytes = await bytesOf(file, ATTACHMENT_MEGABYTES);
  // A cell reads text as UTF-8, whatever a spreadsheet saved it as.
  const text = TEXT.test(file.name) ? decodeText(bytes, ATTACHMENT_MEGABYTES) : null;
  const url = await asDataUrl(text === null ? file : new Blob([text], { type: 'text/plain' }));
  let name = 'data';
  for (let count = 2; !isFree(name); count++) name = `data${count}`;
  const code = `const ${name} = await FileAttachment(${JSON.stringify(file.name)}).${readingOf(file, text ?? '')};`;
  return { attachment: { name: file.name, url }, code };
}
