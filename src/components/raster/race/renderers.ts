import { OUTLINE } from '../world/sprites.ts';
import { ARENA, CELL_COLORS, createAtlas, SIDE, type Looks, type Mover } from './scene.ts';

export type Renderer = { element: HTMLElement; draw(movers: Mover[]): void; close?(): void };
/** Gives null if the browser cannot draw that way. */
export type CreateRenderer = (looks: Looks) => Renderer | null;

const FILLS = CELL_COLORS.map((color) => `rgb(${color.join()})`);
const STROKE = `rgb(${OUTLINE.join()})`;
const HALF = SIDE / 2;

export function createCanvas(size: { width: number; height: number } = ARENA): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width: size.width, height: size.height });
}

export const domElements: CreateRenderer = ({ outlines }) => {
  const element = document.createElement('div');
  const squares: { style: CSSStyleDeclaration; cell: number }[] = [];
  function addSquare(): (typeof squares)[number] {
    const { style } = element.appendChild(document.createElement('div'));
    style.cssText = `position:absolute;box-sizing:border-box;left:${-HALF}px;top:${-HALF}px;width:${SIDE}px;height:${SIDE}px`;
    if (outlines) style.border = `1px solid ${STROKE}`;
    return { style, cell: -1 };
  }
  return {
    element,
    draw(movers) {
      movers.forEach(({ center, angle, cell }, index) => {
        const square = (squares[index] ??= addSquare());
        square.style.transform = `translate(${center.x}px,${center.y}px)${angle ? ` rotate(${angle}rad)` : ''}`;
        if (square.cell !== cell) square.style.backgroundColor = FILLS[(square.cell = cell)];
      });
    },
  };
};

function onCanvas(drawOne: (context: CanvasRenderingContext2D, cell: number) => void): Renderer | null {
  const element = createCanvas();
  const context = element.getContext('2d');
  if (!context) return null;
  context.strokeStyle = STROKE;
  return {
    element,
    draw(movers) {
      context.resetTransform();
      context.clearRect(0, 0, ARENA.width, ARENA.height);
      for (const { center, angle, cell } of movers) {
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        context.setTransform(cos, sin, -sin, cos, center.x, center.y);
        drawOne(context, cell);
      }
    },
  };
}

export const canvasPaths: CreateRenderer = ({ outlines }) => {
  // A stroke lies half outside its path.
  const half = outlines ? HALF - 0.5 : HALF;
  return onCanvas((context, cell) => {
    context.beginPath();
    context.rect(-half, -half, 2 * half, 2 * half);
    context.fillStyle = FILLS[cell];
    context.fill();
    if (outlines) context.stroke();
  });
};

export const canvasImages: CreateRenderer = ({ outlines }) => {
  const pixels = createAtlas(outlines);
  const atlas = createCanvas(pixels);
  atlas.getContext('2d')?.putImageData(new ImageData(pixels.data, pixels.width), 0, 0);
  return onCanvas((context, cell) => context.drawImage(atlas, cell * SIDE, 0, SIDE, SIDE, -HALF, -HALF, SIDE, SIDE));
};
