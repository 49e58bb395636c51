import type { JSX } from 'preact';
import { dotsText } from '../../components/kit/stage/dots-text.ts';
import { mapPixels } from '../../components/pathfinding/art/map-pixels.ts';
import { centerOf, RouteLine, TakenTiles } from '../../components/pathfinding/art/marks.tsx';
import { Terrain } from '../../components/pathfinding/art/Terrain.tsx';
import { guessKind, KINDS, type Kind } from '../../components/pathfinding/world/terrain.ts';
import { checkChoice, checkEach, checkObject } from '../../lib/checks.ts';
import type { Vec2 } from '../../lib/geometry/index.ts';
import type { TileMap } from '../../lib/maps/index.ts';
import { checkMap, checkTile, tileAt, tileIndex } from '../../lib/maps/internal.ts';
import { drawingOf, Shapes } from './art.tsx';
import { checkArray, checkOptions, checkPoint } from './checks.ts';
import { Pixels } from './pixels.tsx';

/** A map with a longer side gets one pixel a tile. */
const LONGEST_DRAWN = 80;
const PLAIN_GROUND = /^([.0G ]?|grass|floor)$/i;
const ROUTES = [
  { color: 'violet', look: 'line' },
  { color: 'red', look: 'dashes' },
  { color: 'blue', look: 'dots' },
  { color: 'teal', look: 'dashes' },
] as const;
/** Washes for terrains that have no art, so that they still differ from the grass and from each other. */
const TINTS = [
  [150, 110, 230, 110],
  [230, 130, 50, 110],
  [20, 160, 150, 110],
  [220, 80, 140, 110],
  [140, 100, 50, 110],
  [70, 100, 220, 110],
];

type Path = readonly Vec2[] | { path: readonly Vec2[] } | null | undefined;
type Options = { path?: Path; paths?: readonly Path[]; marked?: readonly Vec2[]; kinds?: Record<string, Kind> };
type Tints = (number[] | undefined)[];

/** A search that fails gives null, which draws nothing. */
function readPath(name: string, given: Path): readonly Vec2[] {
  const path = given && typeof given === 'object' && 'path' in given ? given.path : (given ?? []);
  checkArray(name, path);
  checkEach(name, path, checkPoint);
  return path;
}

let lastDrawn: TileMap | undefined;

/** The terrain is drawn again only for another object, so an equal map is given the same one. */
function steady(map: TileMap): TileMap {
  const isSame =
    lastDrawn?.width === map.width &&
    lastDrawn.height === map.height &&
    String(lastDrawn.terrains) === String(map.terrains) &&
    lastDrawn.tiles.every((tile, index) => tile === map.tiles[index]);
  if (!isSame) lastDrawn = { ...map, tiles: map.tiles.slice() };
  return lastDrawn!;
}

function tintedTiles(map: TileMap, tints: Tints): JSX.Element[] {
  const squares = new Map<number[], string>();
  for (const [index, terrain] of map.tiles.entries()) {
    const tint = tints[terrain];
    if (!tint) continue;
    const { x, y } = tileAt(map, index);
    squares.set(tint, `${squares.get(tint) ?? ''}M${x} ${y}h1v1h-1z`);
  }
  return [...squares].map(([[r, g, b, alpha], d]) => <path d={d} fill={`rgb(${r} ${g} ${b} / ${alpha / 255})`} />);
}

function imageOf(map: TileMap, tints: Tints, marked: readonly number[]): ImageData {
  const taken = new Uint8Array(map.tiles.length);
  for (const index of marked) taken[index] = 1;
  const { width, height, data } = mapPixels(map, taken);
  const stride = Math.round(Math.max(map.width, map.height) / Math.max(width, height));
  for (let at = 0; at < width * height; at++) {
    const tile = stride * (Math.floor(at / width) * map.width + (at % width));
    const tint = tints[map.tiles[tile]];
    if (tint && !taken[tile]) data.set(tint, 4 * at);
  }
  return new ImageData(data, width, height);
}

export function drawMap(map: TileMap, options: Options = {}): HTMLElement {
  checkMap(map);
  checkOptions(options, ['path', 'paths', 'marked', 'kinds']);
  const { path, paths = [], marked = [], kinds = {} } = options;
  checkArray('paths', paths);
  const routes = [
    ...('path' in options ? [readPath('path', path)] : []),
    ...paths.map((one, index) => readPath(`paths[${index}]`, one)),
  ];
  checkArray('marked', marked);
  checkEach('marked', marked, (name, tile) => checkTile(name, tile, map));
  checkObject('kinds', kinds);
  const chosen = new Map(Object.entries(kinds));
  for (const [name, kind] of chosen) checkChoice(`kinds["${name}"]`, kind, KINDS);

  const { width, height } = map;
  const byKind = { ...map, terrains: map.terrains.map((name) => chosen.get(name) ?? guessKind(name)) };
  let unknown = 0;
  const tints = map.terrains.map((name) =>
    chosen.has(name) || guessKind(name) !== 'grass' || PLAIN_GROUND.test(name)
      ? undefined
      : TINTS[unknown++ % TINTS.length],
  );
  const nodes = marked.map((tile) => tileIndex(map, tile));
  const image = Math.max(width, height) > LONGEST_DRAWN ? imageOf(byKind, tints, nodes) : null;
  const terrain = image ? null : steady(byKind);
  // Tile (x, y) is centred on the point (x, y), so a stage's points and the library's tiles are the same numbers.
  const covers = { x: -0.5, y: -0.5, width, height };
  return drawingOf({
    name: 'drawMap',
    label: `A map of ${width} by ${height} tiles`,
    yUp: false,
    frame: covers,
    tallest: Math.min(image ? 520 : 420, 48 * height),
    layers: (frame) => [
      image && <Pixels image={image} covers={covers} frame={frame} backdrop="var(--grass)" />,
      <Shapes frame={frame}>
        <svg {...covers}>
          {terrain && [
            <Terrain map={terrain} />,
            tintedTiles(terrain, tints),
            <TakenTiles map={terrain} visits={nodes.map((node) => ({ node, g: 0 }))} />,
          ]}
          {routes.map((tiles, index) => {
            const style = ROUTES[index % ROUTES.length];
            const ends = dotsText([...tiles.slice(0, 1), ...tiles.slice(-1)].map(centerOf));
            return [
              <RouteLine tiles={tiles} {...style} />,
              <path class="route-ends" d={ends} stroke={`var(--${style.color})`} />,
            ];
          })}
        </svg>
      </Shapes>,
    ],
  });
}
