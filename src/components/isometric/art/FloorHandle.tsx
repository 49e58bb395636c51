import type { ComponentChildren, JSX } from 'preact';
import { clamp, samePoint, type Vec2 } from '../../../lib/geometry/index.ts';
import { unproject, type Tile } from '../../../lib/isometric/index.ts';
import { toScreen } from '../../../lib/isometric/internal.ts';
import type { Color } from '../../kit/palette.ts';
import { Handle } from '../../kit/stage/Handle.tsx';
import type { Range } from '../world/places.ts';
import { TILE, vec } from './screen.ts';

type Props = {
  name: string;
  at: Vec2;
  /** The height at which the handle floats. */
  z?: number;
  range: Range;
  /** How many places there are to a tile. */
  grain?: number;
  tile?: Tile;
  color?: Color;
  /** Dragged onto such a place it waits, and by key it hops over. */
  isBlocked?: (place: Vec2) => boolean;
  onMove: (place: Vec2) => void;
  children?: ComponentChildren;
};

/** A handle that slides over the floor. Left and right move it along x, and up and down along y. */
export function FloorHandle(props: Props): JSX.Element {
  const { name, at, z = 0, range, grain = 4, tile = TILE, color = 'violet', isBlocked, onMove } = props;
  const snap = (value: number, [low, high]: Range['x']): number =>
    clamp(Math.round(value * grain) / grain, low, high) + 0;
  const settle = ({ x, y }: Vec2): Vec2 => ({ x: snap(x, range.x), y: snap(y, range.y) });
  const stepFrom = ({ x, y }: Vec2, arrow: Vec2): Vec2 => settle({ x: x + arrow.x / grain, y: y + arrow.y / grain });

  function move(pixel: Vec2, arrow?: Vec2): void {
    let target = arrow ? stepFrom(at, arrow) : settle(unproject(pixel, tile, z));
    while (isBlocked?.(target)) {
      const beyond = arrow ? stepFrom(target, arrow) : target;
      if (samePoint(beyond, target)) return;
      target = beyond;
    }
    if (!samePoint(target, at)) onMove(target);
  }
  return (
    <Handle
      name={name}
      at={toScreen(vec(at.x, at.y, z), tile)}
      color={color}
      text={`x ${at.x}, y ${at.y}`}
      onMove={move}
    >
      {props.children}
    </Handle>
  );
}
