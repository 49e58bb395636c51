import { hasTag, refuse } from '../checks.ts';
import { InputError } from '../input-error.ts';

const SNIFFED_BYTES = 512;

export function checkFileSize(bytes: number, mostMegabytes: number): void {
  if (bytes > mostMegabytes * 2 ** 20) {
    const megabytes = (Math.ceil((bytes / 2 ** 20) * 10) / 10).toFixed(1);
    throw new InputError(`The data is ${megabytes} MB, and the limit is ${mostMegabytes} MB.`);
  }
}

/** A file's text, whichever way an editor or a spreadsheet encoded it. */
export function decodeText(data: string | Uint8Array, mostMegabytes: number): string {
  if (typeof data !== 'string' && !hasTag(data, 'Uint8Array'))
    refuse('data', 'text or a Uint8Array', data);
  checkFileSize(data.length, mostMegabytes);
  const text = typeof data === 'string' ? data : decodeBytes(data);
  // Old DOS tools end a file with Ctrl-Z.
  const content = text.slice(
    text.startsWith('\uFEFF') ? 1 : 0,
    text.endsWith('\x1A') ? -1 : undefined,
  );
  // eslint-disable-next-line no-control-regex -- these are what give a binary file away
  if (/[\x00-\x08\x0E-\x1F]/.test(content)) {
    throw new InputError('The data is binary, not text.');
  }
  return content;
}

function decodeBytes(bytes: Uint8Array): string {
  const encoding = sniffEncoding(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Spreadsheets on Windows still save CSV in this code page.
    if (encoding === 'utf-8') return new TextDecoder('windows-1252').decode(bytes);
    throw new InputError('The data is binary, or UTF-16 text that is damaged or cut short.');
  }
}

function sniffEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a byte order mark, UTF-16 shows as a zero beside each ASCII letter.
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const mostlyZero = (offset: number): boolean =>
    head.filter((byte, index) => byte === 0 && index % 2 === offset).length > head.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : 'utf-8';
}

/** The object in one of our own JSON files, once its format and version are known to be right. */
export function readVersionedJson(
  data: string | Uint8Array,
  {
    noun,
    format,
    version,
    megabytes,
  }: { noun: string; format: string; version: number; megabytes: number },
): object {
  const text = decodeText(data, megabytes);
  let file: { format?: unknown; version?: unknown } | null;
  try {
    file = JSON.parse(text) as typeof file;
  } catch (error) {
    throw new InputError(`The data is not JSON: ${(error as Error).message}.`);
  }
  if (file?.format !== format) {
    const kind = /^moving-parts\/(\w{1,20})$/.exec(
      typeof file?.format === 'string' ? file.format : '',
    )?.[1];
    const cause = kind ? `it is a saved ${kind} file` : `its "format" is not "${format}"`;
    throw new InputError(
      `The data is not ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}: ${cause}.`,
    );
  }
  if (typeof file.version === 'number' && file.version > version) {
    throw new InputError(
      `The ${noun} is of version ${file.version}, which is newer than this library reads.`,
    );
  }
  if (file.version !== version)
    refuse(`The ${noun}'s "version"`, String(version), file.version);
  return file;
}
