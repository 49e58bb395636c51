import { term } from '../kit/prose/Term.tsx';

// Violet is the target, orange the ankle and its path, teal what is in reach or planted, red a fault, and blue the hip.
export const Target = term('violet', 'dot');
export const Ankle = term('orange', 'line');
export const Reach = term('teal', 'frame');
export const Planted = term('teal', 'dot');
export const Fault = term('red');
export const Hip = term('blue');
