import { term } from '../kit/prose/Term.tsx';

// Violet is the player's graph, teal a lane, orange a turn or a change, blue a route, gold a booking and red trouble.
export const Anchor = term('violet', 'dot');
export const Port = term('violet', 'diamond');
export const Edge = term('violet', 'line');
export const Lane = term('teal', 'line');
export const Turn = term('orange', 'line');
export const Route = term('blue', 'line');
export const Booked = term('gold', 'tile');
export const Trouble = term('red', 'line');
