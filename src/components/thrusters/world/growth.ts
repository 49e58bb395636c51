import { envelope } from '../../../lib/thrusters/index.ts';
import { ringShip } from './ships.ts';

/** The vertices of a ring ship with 3 to 64 thrusters. The article runs this while it builds. */
export function countVertices(): { count: number; vertices: number }[] {
  return Array.from({ length: 62 }, (_, index) => ({
    count: index + 3,
    vertices: envelope(ringShip(index + 3).thrusters).vertices.length,
  }));
}
