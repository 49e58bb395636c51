import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { checkImage, type RgbaImage } from '../../lib/raster/image.ts';
import { drawingOf, type Frame } from './art.tsx';

type Props = { image: ImageData; covers: Frame; frame: Frame; backdrop?: string };

/** A layer of pixels, stretched over the part of the plane that it `covers`. */
export function Pixels({ image, covers, frame, backdrop }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current!.getContext('2d')!.putImageData(image, 0, 0), [image]);
  const style = {
    left: `${(100 * (covers.x - frame.x)) / frame.width}%`,
    top: `${(100 * (covers.y - frame.y)) / frame.height}%`,
    width: `${(100 * covers.width) / frame.width}%`,
    height: `${(100 * covers.height) / frame.height}%`,
    background: backdrop,
    // Squares are right for an image that is enlarged. One that shrinks would lose its thin lines.
    imageRendering: image.width > document.body.clientWidth ? 'auto' : 'pixelated',
  };
  return <canvas ref={canvas} width={image.width} height={image.height} style={style} />;
}

export function drawPixels(image: RgbaImage): HTMLElement {
  checkImage('image', image);
  const { width, height, data } = image;
  const copy = new ImageData(new Uint8ClampedArray(data), width, height);
  const covers = { x: 0, y: 0, width, height };
  return drawingOf({
    name: 'drawPixels',
    label: `An image of ${width} by ${height} pixels`,
    yUp: false,
    frame: covers,
    tallest: Math.max(320, height),
    layers: (frame) => <Pixels image={copy} covers={covers} frame={frame} />,
  });
}
