import { term } from '../kit/prose/Term.tsx';

// Blue is before, violet after, teal the normal and what is right, red a fault, and gold what is tested.
export const Before = term('blue');
export const After = term('violet');
export const Normal = term('teal');
export const Fault = term('red');
export const Tested = term('gold');
export const Ball = term('orange', 'dot');
