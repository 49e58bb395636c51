import { term } from '../kit/prose/Term.tsx';

// Blue is force, red torque, orange throttle, teal what is possible, violet what is wanted, and gold the target.
export const Force = term('blue');
export const Torque = term('red');
export const Flame = term('orange', 'dot');
export const Throttle = term('orange');
export const Possible = term('teal', 'frame');
export const Wanted = term('violet', 'dot');
export const Target = term('gold', 'tile');
