// It brings the library's depth sort with it, which no other drawing needs.
export { drawScene } from './drawings/scene.tsx';
