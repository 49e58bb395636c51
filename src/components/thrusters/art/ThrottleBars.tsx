import type { JSX } from 'preact';
import { clamp } from '../../../lib/geometry/index.ts';
import { formatNumber, round } from '../../kit/format.ts';
import { paint } from '../../kit/palette.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';

/** Each throttle against the range that a thruster allows, which is shaded. */
export function ThrottleBars({ throttles }: { throttles: readonly number[] }): JSX.Element {
  const pitch = 3.4 / throttles.length;
  return (
    <Stage view={{ x: -0.3, y: -1.45, width: 3.7, height: 2.75 }} label="The throttles">
      <Drawing>
        <rect y={-1} width={3.4} height={1} fill="var(--shade)" />
        {throttles.map((throttle, index) => (
          <path
            d={`M${round((index + 0.2) * pitch)} 0h${round(0.6 * pitch)}v${round(-clamp(throttle, -0.85, 1.2))}h${round(-0.6 * pitch)}z`}
            fill={paint(throttle < -1e-9 || throttle > 1 + 1e-9 ? 'muted' : 'orange')}
          />
        ))}
        <path class="thin" d="M0 0H3.4M0-1H3.4" />
      </Drawing>
      {[0, 1].map((level) => (
        <Label at={{ x: -0.1, y: -level }} anchor="end" color="muted">
          {level}
        </Label>
      ))}
      {throttles.map((throttle, index) => {
        const x = (index + 0.5) * pitch;
        return (
          <>
            <Label at={{ x, y: -clamp(throttle, -0.85, 1.2) }} dy={throttle < -0.005 ? 11 : -11} anchor="middle">
              {formatNumber(throttle, 2)}
            </Label>
            <Label at={{ x, y: 1.2 }} anchor="middle" color="muted">
              no. {index + 1}
            </Label>
          </>
        );
      })}
    </Stage>
  );
}
