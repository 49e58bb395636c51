import type { JSX } from 'preact';
import type { Ramp } from '../../../lib/raster/index.ts';
import { unpack } from '../../../lib/raster/internal.ts';

/** A ramp from its first entry to its last, with a mark at one of them. */
export function RampStrip({ ramp, mark }: { ramp: Ramp; mark: number }): JSX.Element {
  const stops = [0, 85, 170, 255].map((weight) => `rgb(${unpack(ramp[weight]).join()})`);
  return (
    <div class="raster-swatch" style={{ background: `linear-gradient(90deg,${stops.join()})` }}>
      <i style={{ left: `${(mark / 2.55).toFixed(1)}%` }} />
    </div>
  );
}
