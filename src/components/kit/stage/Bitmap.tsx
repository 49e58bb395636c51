import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pixels } from './png-still.ts';

export type { Pixels };

const toPngAddress = import.meta.env.SSR ? (await import('./png-still.ts')).toPngAddress : null;

/** A still this wide may be shown smaller than it is, and then needs smoothing. */
const SHRUNK_FROM = 400;

type Props = {
  pixels: Pixels;
  /** A CSS colour that shows through transparent pixels. */
  backdrop?: string;
  children: ComponentChildren;
};

/** Pixels on a canvas, under a Stage of the same shape. The build draws the same pixels as the still. */
export function Bitmap({ pixels, backdrop, children }: Props): JSX.Element {
  const { width, height, data } = pixels;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
  }, [pixels]);
  return (
    <div class="bitmap" style={{ '--aspect': (width / height).toFixed(4), background: backdrop }}>
      {/* Hydration removes it, in the frame that first paints the canvas. */}
      {toPngAddress && (
        <img
          src={toPngAddress(pixels)}
          alt=""
          loading="lazy"
          style={width < SHRUNK_FROM ? { imageRendering: 'pixelated' } : undefined}
        />
      )}
      <canvas ref={canvas} width={width} height={height} aria-hidden="true" />
      {children}
    </div>
  );
}
