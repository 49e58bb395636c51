import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { tileAt } from '../../../lib/maps/internal.ts';
import type { Visit } from '../../../lib/pathfinding/index.ts';
import { paint, type Color } from '../../kit/palette.ts';
import { polyline } from '../../kit/stage/path-text.ts';
import { cornersOf } from '../world/corners.ts';

export function centerOf({ x, y }: Vec2): Vec2 {
  return { x: x + 0.5, y: y + 0.5 };
}

type RouteProps = { tiles: readonly Vec2[] | undefined; color?: Color; look?: 'line' | 'dots' | 'dashes' };

export function RouteLine({ tiles = [], color = 'violet', look = 'line' }: RouteProps): JSX.Element {
  const d = polyline(cornersOf(tiles).map(centerOf));
  return (
    <g class={`route ${look}`} style={{ color: paint(color) }}>
      <path class="casing" d={d} />
      <path d={d} />
    </g>
  );
}

type TilesProps = { map: { width: number }; visits: readonly Pick<Visit<number>, 'node' | 'g'>[] };

/** With `rings`, the shade changes at each multiple of that cost, like the contours of a hill. */
export function TakenTiles({ map, visits, rings = Infinity }: TilesProps & { rings?: number }): JSX.Element {
  const shades = ['', ''];
  for (const { node, g } of visits) {
    const { x, y } = centerOf(tileAt(map, node));
    shades[Math.floor(g / rings + 1e-9) % 2] += `M${x} ${y}h.001`;
  }
  return (
    <g class="taken-tiles">
      <path d={shades[0]} opacity={0.62} />
      <path d={shades[1]} opacity={0.3} />
    </g>
  );
}

export function OpenTiles({ map, visits }: TilesProps): JSX.Element {
  const squares = visits.map(({ node }) => tileAt(map, node)).map(({ x, y }) => `M${x}.14 ${y}.14h.72v.72h-.72z`);
  return <path class="open-tiles" d={squares.join('')} />;
}
