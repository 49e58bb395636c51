import { encode } from 'fast-png';
import type { Pixels } from './Bitmap.tsx';

/** Runs only while the site builds. */
export function toPngAddress(pixels: Pixels): string {
  return `data:image/png;base64,${Buffer.from(encode(pixels, { zlib: { level: 9 } })).toString('base64')}`;
}
