import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export type Pixels = { width: number; height: number; data: Uint8ClampedArray<ArrayBuffer> };

const toPngAddress = import.meta.env.SSR ? (await import('./png-still.ts')).toPngAddress : null;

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
    const context = canvas.current?.getContext('2d');
    context?.putImageData(new ImageData(data, width, height), 0, 0);
    context?.canvas.style.removeProperty('background-image');
  }, [pixels]);
  return (
    <div class="bitmap" style={{ '--aspect': (width / height).toFixed(4), background: backdrop }}>
      <canvas
        ref={canvas}
        width={width}
        height={height}
        aria-hidden="true"
        style={toPngAddress ? { backgroundImage: `url(${toPngAddress(pixels)})` } : undefined}
      />
      {children}
    </div>
  );
}
