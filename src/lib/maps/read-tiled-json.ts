import { checkObject, refuse } from '../checks.ts';
import { InputError } from '../input-error.ts';
import {
  checkOrientation,
  pathWithin,
  type Block,
  type Layer,
  type TiledMap,
} from './tiled-layers.ts';

type Fields = Record<string, unknown>;

export function readTiledJson(text: string): TiledMap {
  const root = parse(text);
  if (root.type === 'tileset')
    throw new InputError('This is a Tiled tileset. Open the map that uses it instead.');
  if (!('layers' in root))
    throw new InputError('The data is JSON, but not a Tiled map: it has no "layers".');
  checkOrientation(root.orientation);
  const infinite = root.infinite === true;

  function layersIn(parent: Fields, groups: string[]): Layer[] {
    return listOf('layers', parent.layers ?? []).flatMap((layer) => {
      const path = pathWithin(groups, layer.name);
      if (layer.type === 'group') return layersIn(layer, path);
      if (layer.type !== 'tilelayer') return [];
      const { encoding, compression, data, width = root.width, height = root.height } = layer;
      // Each block's fields are checked when it is used.
      const blocks = (
        infinite ? listOf('chunks', layer.chunks ?? []) : [{ x: 0, y: 0, width, height, data }]
      ) as Block[];
      return [{ path, encoding, compression, blocks }];
    });
  }
  return { infinite, layers: layersIn(root, []) };
}

function listOf(name: string, value: unknown): Fields[] {
  if (!Array.isArray(value)) refuse(`The map's "${name}"`, 'an array', value);
  for (const item of value) checkObject(`Each of the map's "${name}"`, item);
  return value as Fields[];
}

function parse(text: string): Fields {
  try {
    return JSON.parse(text) as Fields;
  } catch (error) {
    throw new InputError(`The JSON is damaged: ${(error as Error).message.slice(0, 160)}.`);
  }
}
