import type { ComponentChildren, JSX } from 'preact';
import type { Body } from '../../../lib/collisions/index.ts';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { round } from '../../kit/format.ts';
import { paint, type Color } from '../../kit/palette.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import type { Span } from '../world/corridor.ts';
import { Line } from './shapes.tsx';

export const fromSide = ({ x, z }: { x: number; z: number }): Vec2 => ({ x: 10 * x, y: -10 * z });

type Props = {
  spans: readonly Span[];
  bodies: readonly Body[];
  /** One of them to pick out. */
  marked?: Body;
  top: number;
  color: Color;
  children?: ComponentChildren;
};

/** Floors and ceilings in section, and a run through them. */
export function SideView({ spans, bodies, marked, top, color, children }: Props): JSX.Element {
  const block = (from: number, to: number, z: number, far: number): string =>
    `M${10 * from} ${far}V${round(-10 * z)}H${10 * to}V${far}Z`;
  const last = bodies[bodies.length - 1];
  const markedAt = marked ? bodies.indexOf(marked) : 0;
  const isShown = (body: Body, frame: number): boolean => (frame - markedAt) % 11 === 0 || body === last;
  return (
    <Stage view={{ y: -10 * top, width: 100, height: 10 * top + 9 }} label="The run, from the side">
      <Drawing>
        <path
          class="solid-ground"
          stroke="var(--faint)"
          stroke-width={0.2}
          d={spans
            .map(
              ({ from, to, floor, ceiling }) =>
                block(from, to, floor, 99) + (ceiling ? block(from, to, ceiling, -99) : ''),
            )
            .join('')}
        />
        {bodies.filter(isShown).map((body) => {
          const { x, y } = fromSide(body.position);
          const isPicked = body === marked || body.waitingToJump;
          return (
            <rect
              class="zone"
              x={round(x - 2.5)}
              y={round(y - 10)}
              width={5}
              height={10}
              rx={0.6}
              style={{ color: paint(isPicked ? 'gold' : color) }}
              opacity={body === last || isPicked ? 1 : 0.4}
            />
          );
        })}
        <Line points={bodies.map(({ position }) => fromSide(position))} color={color} />
      </Drawing>
      {children}
    </Stage>
  );
}
