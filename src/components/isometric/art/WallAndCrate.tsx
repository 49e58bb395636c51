import type { ComponentChildren, JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Piece } from '../../../lib/isometric/index.ts';
import type { Mistakes } from '../../../lib/isometric/internal.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { FLOOR, isBlocked, RANGE, WALL } from '../world/long-wall.ts';
import { standing } from '../world/places.ts';
import { Crate, Ground } from './blocks.tsx';
import { FloorHandle } from './FloorHandle.tsx';
import { WrongMarks } from './mistakes.tsx';
import { Painting } from './Painting.tsx';
import { viewAround } from './screen.ts';

const VIEW = viewAround([FLOOR, WALL], 10);

type Props = {
  /** The wall's sprites. The crate's index is the next one. */
  wall: readonly JSX.Element[];
  crate: Vec2;
  pieces: readonly Piece[];
  mistakes: Mistakes;
  onMove: (change: { crate: Vec2 }) => void;
  children?: ComponentChildren;
};

export function WallAndCrate({ wall, crate, pieces, mistakes, onMove, children }: Props): JSX.Element {
  return (
    <Stage view={VIEW} label="The wall and the crate">
      <Drawing>
        <Ground box={FLOOR} />
        <Painting pieces={pieces} sprite={(index) => wall.at(index) ?? <Crate box={standing(crate)} />} />
        <WrongMarks {...mistakes} />
      </Drawing>
      {children}
      <FloorHandle
        name="Crate"
        at={crate}
        z={0.5}
        range={RANGE}
        isBlocked={isBlocked}
        onMove={(to) => onMove({ crate: to })}
      />
    </Stage>
  );
}
