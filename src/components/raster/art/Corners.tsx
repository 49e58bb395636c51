import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { Handle } from '../../kit/stage/Handle.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { snap, type Three } from '../world/triangle.ts';

export const CORNER_COLORS = ['red', 'teal', 'blue'] as const;

type Props = { corners: Three<Vec2>; step?: number; onMove?: (corners: Three<Vec2>) => void };

/** Names the corners, and with `onMove` lets the reader drag them. */
export function Corners({ corners, step = 1, onMove }: Props): JSX.Element {
  return (
    <>
      {corners.map((corner, k) =>
        onMove ? (
          <Handle
            name={`Corner ${'ABC'[k]}`}
            at={corner}
            color={CORNER_COLORS[k]}
            step={step}
            onMove={(to) => onMove(corners.with(k, snap(to, Math.min(step, 0.5))) as Three<Vec2>)}
          >
            <circle class="handle-dot" r={12} />
            <text class="raster-corner">{'ABC'[k]}</text>
          </Handle>
        ) : (
          // A fixed triangle fills its panel, and leaves room only above and below.
          <Label at={corner} dy={k ? 10 : -10} anchor="middle" color={CORNER_COLORS[k]}>
            {'ABC'[k]}
          </Label>
        ),
      )}
    </>
  );
}
