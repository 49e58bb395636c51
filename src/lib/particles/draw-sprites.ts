import { checkFunction, checkObject } from '../checks.ts';
import { readView, type Camera } from './draw-bitmap.ts';
import type { Sprite } from './effect.ts';
import type { Layer } from './pool.ts';

/** The part of a canvas's 2D context that {@link drawSprites} uses. */
export type SpriteContext<Image> = {
  /** Set for each particle. */
  globalAlpha: number;
  /** Set for each layer. */
  globalCompositeOperation: string;
  /** Called first. */
  save(): void;
  /** Called last. */
  restore(): void;
  /** Called for each particle. */
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  /** Called for each particle. */
  drawImage(image: Image, x: number, y: number, width: number, height: number): void;
};

/**
 * Draws each particle as an image of its own, moved, turned, scaled and faded.
 *
 * @param imageOf - Gives a sprite in a colour, as 0xrrggbb. An emitter has at most 256 colours, so keep
 * each image that you make. {@link spritePicture} has the pixels. If the emitter names an `image`, that comes
 * third: give your own picture for it. One with a `width` and a `height` keeps its proportions.
 */
export function drawSprites<Image>(
  context: SpriteContext<NoInfer<Image>>,
  layers: readonly Layer[],
  imageOf: (sprite: Sprite, color: number, image?: string) => Image,
  camera: Camera = {},
): void {
  checkObject('context', context);
  checkFunction('imageOf', imageOf);
  const view = readView(layers, camera);
  context.save();
  for (const { sprite, image, blend, count, x, y, size, alpha, angle, color } of layers) {
    context.globalCompositeOperation = blend === 'add' ? 'lighter' : 'source-over';
    for (let index = 0; index < count; index++) {
      const width = view.scale * size[index];
      const [cos, sin] = [width * Math.cos(angle[index]), width * Math.sin(angle[index])];
      context.globalAlpha = alpha[index];
      context.setTransform(
        cos,
        sin,
        -sin,
        cos,
        view.x + view.scale * x[index],
        view.y + view.scale * y[index],
      );
      const picture = imageOf(sprite, color[index], image);
      const tall = image === undefined ? 1 : tallnessOf(picture);
      context.drawImage(picture, -0.5, -tall / 2, 1, tall);
    }
  }
  context.restore();
}

function tallnessOf(picture: unknown): number {
  const { width = NaN, height = NaN } = (picture ?? {}) as { width?: number; height?: number };
  return width > 0 && height > 0 ? height / width : 1;
}
