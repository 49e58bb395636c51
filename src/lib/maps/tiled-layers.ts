import { checkInteger, describeValue, refuse } from '../checks.ts';
import { InputError } from '../input-error.ts';

/** A rectangle of a layer, still packed. A finite layer has one, and an infinite layer its chunks. */
export type Block = { x: number; y: number; width: number; height: number; data: unknown };

export type Layer = {
  /** The names of its groups, outermost first, and then its own. */
  path: string[];
  encoding?: unknown;
  compression?: unknown;
  blocks: Block[];
};

/** What TMX and JSON both come down to. */
export type TiledMap = { infinite: boolean; layers: Layer[] };

const DEEPEST_GROUP = 64;
export const FARTHEST_CHUNK = 2 ** 31;
/** The top four bits say how a tile is flipped or turned. */
export const ID_BITS = 0x0fffffff;

export function checkOrientation(orientation: unknown = 'orthogonal'): void {
  if (orientation === 'hexagonal' || orientation === 'staggered') {
    throw new InputError(
      `This Tiled map is ${orientation}, so its tiles are not neighbours as on a square grid. Only orthogonal and isometric maps are read.`,
    );
  }
  if (
    orientation !== 'orthogonal' &&
    orientation !== 'isometric' &&
    orientation !== 'oblique'
  ) {
    refuse("The map's orientation", '"orthogonal" or "isometric"', orientation);
  }
}

export function pathWithin(groups: readonly string[], name: unknown): string[] {
  if (groups.length > DEEPEST_GROUP) {
    throw new InputError(
      `The map's groups are more than ${DEEPEST_GROUP} deep, which is the limit.`,
    );
  }
  return [...groups, typeof name === 'string' ? name : ''];
}

export function checkBlock(
  label: string,
  { x, y, width, height }: Block,
  mostSide: number,
): void {
  checkInteger(`The width of ${label}`, width, 1, mostSide);
  checkInteger(`The height of ${label}`, height, 1, mostSide);
  checkInteger(`The x of ${label}`, x, -FARTHEST_CHUNK, FARTHEST_CHUNK);
  checkInteger(`The y of ${label}`, y, -FARTHEST_CHUNK, FARTHEST_CHUNK);
}

/** A different name for each layer: its path, with a number if an earlier one has the same. */
export function namesOf(layers: readonly Pick<Layer, 'path'>[]): string[] {
  const names = new Set<string>();
  const copies = new Map<string, number>();
  for (const { path } of layers) {
    const plain = path.join('/');
    let name = plain;
    while (names.has(name)) {
      copies.set(plain, (copies.get(plain) ?? 1) + 1);
      name = `${plain} (${copies.get(plain)})`;
    }
    names.add(name);
  }
  return [...names];
}

/** By its name, or by its place in the list. */
export function chooseLayer<Named extends Pick<Layer, 'path'>>(
  layers: readonly Named[],
  wanted: string | number,
): Named {
  if (layers.length === 0) throw new InputError('This Tiled map has no tile layer.');
  if (typeof wanted === 'number') return layers[wanted];
  const names = namesOf(layers);
  const layer = names.includes(wanted)
    ? layers[names.indexOf(wanted)]
    : layers.find(({ path }) => path.at(-1) === wanted);
  if (layer) return layer;
  const known =
    names.slice(0, 12).map(describeValue).join(', ') + (names.length > 12 ? ', …' : '');
  throw new InputError(
    `options.layer is ${describeValue(wanted)}, but the map's tile layers are ${known}.`,
  );
}
