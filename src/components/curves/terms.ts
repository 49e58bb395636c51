import { term } from '../kit/prose/Term.tsx';

// Violet is the curve, teal its true offset, orange what we draw in its place, red the error, and gold a circle.
export const TheCurve = term('violet', 'line');
export const Control = term('violet', 'dot');
export const Exact = term('teal', 'line');
export const Drawn = term('orange', 'line');
export const Miss = term('red', 'line');
export const Circle = term('gold', 'line');
