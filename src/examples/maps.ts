import { InputError } from 'moving-parts';
import { readMap } from 'moving-parts/maps';

// Text or bytes: letters, CSV, a Moving AI map or a Tiled map.
export const map = readMap('grass;grass;sea\nrock;sand;sea');

// Tile (x, y), with y running down from the top row.
const [x, y] = [1, 1];
export const terrain =
  map.terrains[map.tiles[y * map.width + x]];

// A bad file says what is wrong, and on which line.
export let problem = '';
try {
  readMap('....\n...\n....');
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  problem = error.message;
}
