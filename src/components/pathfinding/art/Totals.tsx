import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TileMap } from '../../../lib/maps/index.ts';
import { outlineTiles, tileAt, tileIndex } from '../../../lib/maps/internal.ts';
import { dotsText } from '../../kit/stage/dots-text.ts';
import { roundedLoops } from '../../kit/stage/path-text.ts';
import { centerOf } from './marks.tsx';

/** The side of a tile's square, from the lowest total up, in bands of `BAND`. */
const SIDES = [0.84, 0.7, 0.57, 0.45, 0.34, 0.25, 0.17, 0.1];
const BAND = 1.75;

type Props = { map: TileMap; totals: readonly number[]; level: number };

/** Each tile's total as a square, larger the lower it is, and a line round those that are at most `level`. */
export function Totals({ map, totals, level }: Props): JSX.Element {
  const squares = useMemo(() => {
    const lowest = Math.min(...totals);
    const bandOf = (total: number): number => Math.min(SIDES.length - 1, Math.floor((total - lowest) / BAND));
    return SIDES.map((side, band) => {
      const tiles = [...totals.keys()].filter((tile) => totals[tile] < Infinity && bandOf(totals[tile]) === band);
      return <path d={dotsText(tiles.map((tile) => centerOf(tileAt(map, tile))))} stroke-width={side} />;
    });
  }, [map, totals]);
  const loops = outlineTiles(map.width, map.height, (x, y) => totals[tileIndex(map, { x, y })] <= level + 1e-9);
  return (
    <g class="totals">
      <g class="squares">{squares}</g>
      <path class="curve" d={roundedLoops(loops, 0.25)} />
    </g>
  );
}
