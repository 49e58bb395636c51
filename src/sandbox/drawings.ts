export { canvas } from './drawings/canvas.ts';
export { drawMap } from './drawings/map.tsx';
export { drawPixels } from './drawings/pixels.tsx';
export { drawShip } from './drawings/ship.tsx';
export { stage } from './drawings/stage.tsx';
export { drawWalker } from './drawings/walker.tsx';
