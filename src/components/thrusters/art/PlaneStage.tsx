import type { ComponentChildren, JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { WrenchPart } from '../../../lib/thrusters/internal.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import './ships.css';

/** Each part of a wrench: its two keys, how far the drawings run each way, and its colour. */
export const PARTS = [
  { keys: ['Q', 'E'], words: ['left', 'right'], name: 'sideways', range: [-2, 2], color: 'blue' },
  { keys: ['S', 'W'], words: ['back', 'forward'], name: 'forward', range: [-4.2, 7.2], color: 'blue' },
  { keys: ['D', 'A'], words: ['turn right', 'turn left'], name: 'torque', range: [-4.2, 4.2], color: 'red' },
] as const;

/** A view is named by the part that it leaves out. A slice or a shadow lists the other two in order. */
export const PLANES = [
  { across: 2, up: 1, swapped: true },
  { across: 0, up: 2, swapped: false },
  { across: 0, up: 1, swapped: false },
] as const;

export type PlaneScale = { place: (point: Vec2) => Vec2; read: (point: Vec2) => Vec2 };

const SIDE = 100;

type Props = {
  axis: WrenchPart;
  /** Width over height. */
  aspect?: number;
  /** Magnifies the plane about its origin. */
  zoom?: number;
  /** Magnifies it further, across only. */
  widen?: number;
  /** Says under or beside each key what it means. */
  worded?: boolean;
  children: (scale: PlaneScale) => ComponentChildren;
};

/** Two parts of a wrench, with the key for each direction at the end of its axis. */
export function PlaneStage({ axis, aspect = 1, zoom = 1, widen = 1, worded, children }: Props): JSX.Element {
  const { swapped } = PLANES[axis];
  const [across, up] = [PARTS[PLANES[axis].across], PARTS[PLANES[axis].up]];
  const width = SIDE * aspect;
  // A turn to the left is positive, and belongs on the left.
  const unitX = ((swapped ? -zoom : zoom) * widen * width) / (across.range[1] - across.range[0]);
  const unitY = (-zoom * SIDE) / (up.range[1] - up.range[0]);
  const view = { x: -width / 2, y: (unitY * up.range[1]) / zoom, width, height: SIDE };
  const turn = ({ x, y }: Vec2): Vec2 => (swapped ? { x: y, y: x } : { x, y });
  const scale: PlaneScale = {
    place: (point) => ({ x: turn(point).x * unitX, y: turn(point).y * unitY }),
    read: ({ x, y }) => turn({ x: x / unitX, y: y / unitY }),
  };
  return (
    <Stage view={view} label={`${up.name} against ${across.name}`}>
      <Drawing>
        <path class="thin" d={`M${view.x} 0h${width}M0 ${view.y.toFixed(2)}v${SIDE}`} />
      </Drawing>
      {children(scale)}
      {[0, 1].map((side) => {
        const [way, at] = [swapped ? 1 - side : side, { x: side ? -view.x : view.x, y: 0 }];
        return (
          <>
            <Label at={at} dy={-11} color={across.color}>
              {across.keys[way]}
            </Label>
            {worded && (
              <Label at={at} dy={11} color={across.color} class="axis-word">
                {across.words[way]}
              </Label>
            )}
            <Label
              at={{ x: 0, y: view.y + (side ? 0 : SIDE) }}
              dx={5}
              dy={side ? 8 : -8}
              anchor="start"
              color={up.color}
            >
              {up.keys[side]}
              {worded && <tspan class="axis-word"> {up.words[side]}</tspan>}
            </Label>
          </>
        );
      })}
    </Stage>
  );
}
