import { checkFileSize } from '../../lib/text/index.ts';

/** A file that is too large is refused before any of it is read. */
export async function bytesOf(file: File, megabytes: number): Promise<Uint8Array> {
  checkFileSize(file.size, megabytes);
  return new Uint8Array(await file.arrayBuffer());
}
