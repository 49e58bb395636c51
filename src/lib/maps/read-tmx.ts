import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { describeValue } from '../checks.ts';
import { InputError } from '../input-error.ts';
import {
  checkOrientation,
  pathWithin,
  type Block,
  type Layer,
  type TiledMap,
} from './tiled-layers.ts';

/** The parser keeps a few hundred bytes for each. Only the old format, with a tag a tile, comes near. */
const MOST_TAGS = 2 ** 21;

export function readTmx(text: string): TiledMap {
  const root = rootOf(text);
  if (root.name === 'tileset')
    throw new InputError('This is a Tiled tileset. Open the map that uses it instead.');
  if (root.name !== 'map') {
    throw new InputError(
      `The data is XML, but not a Tiled map: its root is ${describeValue(root.name)}.`,
    );
  }
  checkOrientation(root.attributes.orientation);
  const infinite = root.attributes.infinite === '1';

  function layersIn(parent: XmlElement, groups: string[]): Layer[] {
    return childrenOf(parent, 'layer', 'group').flatMap((element) => {
      const path = pathWithin(groups, element.attributes.name);
      if (element.name === 'group') return layersIn(element, path);
      const data = childrenOf(element, 'data').at(0);
      const { encoding, compression } = data?.attributes ?? {};
      const contentOf = (holder: XmlElement): unknown =>
        encoding
          ? holder.text
          : childrenOf(holder, 'tile').map((tile) => tile.attributes.gid ?? 0);
      const { width = root.attributes.width, height = root.attributes.height } =
        element.attributes;
      const blocks = infinite
        ? (data ? childrenOf(data, 'chunk') : []).map((chunk) =>
            blockOf(chunk.attributes, contentOf(chunk)),
          )
        : [blockOf({ x: '0', y: '0', width, height }, data && contentOf(data))];
      return [{ path, encoding, compression, blocks }];
    });
  }
  return { infinite, layers: layersIn(root, []) };
}

function blockOf({ x, y, width, height }: Record<string, string>, data: unknown): Block {
  return { x: Number(x), y: Number(y), width: Number(width), height: Number(height), data };
}

function childrenOf(parent: XmlElement, ...names: string[]): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );
}

function rootOf(text: string): XmlElement {
  for (let tags = 0, at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    if (++tags > MOST_TAGS) {
      throw new InputError(
        `The map has more than ${MOST_TAGS} XML tags, which is the limit. Save its layers as CSV or Base64.`,
      );
    }
  }
  // Nothing may come before the declaration, but a map pasted into code often starts with a new line.
  const margin = /^\s*(?=<\?xml)/.exec(text)?.[0] ?? '';
  try {
    return parseXml(text.slice(margin.length).replace('?>', `?>${margin}`)).root as XmlElement;
  } catch (error) {
    const cause =
      error instanceof RangeError
        ? 'its tags nest too deeply'
        : (error as Error).message.split('\n')[0];
    throw new InputError(`The XML is damaged: ${cause.slice(0, 160)}.`);
  }
}
