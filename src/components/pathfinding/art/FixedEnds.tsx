import type { JSX } from 'preact';
import type { TileMap } from '../../../lib/maps/index.ts';
import { paint } from '../../kit/palette.ts';
import { Pin } from '../../kit/stage/Stage.tsx';
import type { Journey } from '../world/scene.ts';
import { centerOf } from './marks.tsx';
import { GoalMark, StartMark, TileName } from './TileHandle.tsx';

/** The start and the goal, smaller and without halos, since these do not move. */
export function FixedEnds({ map, journey: { start, goal } }: { map: TileMap; journey: Journey }): JSX.Element {
  const ends = [
    { name: 'start', tile: start, color: 'violet', mark: <StartMark /> },
    { name: 'goal', tile: goal, color: 'red', mark: <GoalMark /> },
  ] as const;
  return (
    <>
      {ends.map(({ name, tile, color, mark }) => (
        <g key={name} style={{ color: paint(color) }}>
          <TileName map={map} tile={tile} color={color}>
            {name}
          </TileName>
          <Pin at={centerOf(tile)}>
            <g transform="scale(.85)">{mark}</g>
          </Pin>
        </g>
      ))}
    </>
  );
}
