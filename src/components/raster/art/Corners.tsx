import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { Handle } from '../../kit/stage/Handle.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { snap, type Three } from '../world/triangle.ts';

export const CORNER_COLORS = ['red', 'teal', 'blue'] as const;

type Props = { corners: Three<Vec2>; step?: number; onMove?: (corners: Three<Vec2>) => void };

/** Names the corners, and with `onMove` lets the reader drag them. */
export function Corners({ corners, step = 1, onMove }: Props): JSX.Element {
  const middle = {
    x: (corners[0].x + corners[1].x + corners[2].x) / 3,
    y: (corners[0].y + corners[1].y + corners[2].y) / 3,
  };
  return (
    <>
      {corners.map((corner, k) => {
        const outward = Math.atan2(corner.y - middle.y, corner.x - middle.x);
        // A fixed triangle fills its panel, and leaves room only above and below.
        const dx = onMove ? Math.round(22 * Math.cos(outward)) : 0;
        const dy = onMove ? Math.round(22 * Math.sin(outward)) : 10 * Math.sign(outward);
        return (
          <>
            <Label at={corner} dx={dx} dy={dy} anchor="middle" color={CORNER_COLORS[k]}>
              {'ABC'[k]}
            </Label>
            {onMove && (
              <Handle
                name={`Corner ${'ABC'[k]}`}
                at={corner}
                color={CORNER_COLORS[k]}
                step={step}
                onMove={(to) => onMove(corners.with(k, snap(to, Math.min(step, 0.5))) as Three<Vec2>)}
              />
            )}
          </>
        );
      })}
    </>
  );
}
