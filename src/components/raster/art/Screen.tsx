import type { ComponentChildren, JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Size } from '../../../lib/raster/internal.ts';
import { Bitmap, type Pixels } from '../../kit/stage/Bitmap.tsx';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import './raster.css';

type Props = { pixels: Pixels; label: string; title?: string; backdrop?: string; children?: ComponentChildren };

/** Pixels, under a stage whose units are those pixels. */
export function Screen({ pixels, label, title, backdrop, children }: Props): JSX.Element {
  return (
    <div>
      {title && <p class="panel-title">{title}</p>}
      <Bitmap pixels={pixels} backdrop={backdrop}>
        <Stage view={pixels} label={label}>
          {children}
        </Stage>
      </Bitmap>
    </div>
  );
}

type OutlineProps = { loops: readonly (readonly Vec2[])[]; stroke?: string; bold?: boolean };

export function Outline({ loops, stroke = 'var(--ink)', bold }: OutlineProps): JSX.Element {
  return (
    <Drawing>
      <path
        class={bold ? 'curve' : 'raster-line'}
        stroke={stroke}
        d={loops.map((loop) => `${polyline(loop)}Z`).join('')}
      />
    </Drawing>
  );
}

export function boxAt({ x, y }: Vec2, width = 1, height = width): Vec2[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function PixelGrid({ size: { width, height } }: { size: Size }): JSX.Element {
  const columns = Array.from({ length: width + 1 }, (_, x) => `M${x} 0V${height}`);
  const rows = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}H${width}`);
  return (
    <Drawing>
      <path class="raster-line" stroke="#888" opacity={0.35} d={[...columns, ...rows].join('')} />
    </Drawing>
  );
}

export function Chip({ color }: { color: readonly number[] }): JSX.Element {
  return <i class="raster-chip" style={{ background: `rgb(${color.slice(0, 3).join()})` }} />;
}
