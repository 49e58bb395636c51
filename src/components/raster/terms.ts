import { term } from '../kit/prose/Term.tsx';

// Red, teal and blue are the three corners, violet is the point that you move, orange a fault, and gold the sun.
export const A = term('red', 'dot');
export const B = term('teal', 'dot');
export const C = term('blue', 'dot');
export const Probe = term('violet', 'dot');
export const Fault = term('orange');
export const Sun = term('gold', 'dot');
