import { envelope, wrenchOf, type Thruster } from '../../../lib/thrusters/index.ts';
import { pictureOf, type Camera, type SolidPicture } from '../art/solid-picture.ts';
import { ringShip } from './ships.ts';

export const RING = ringShip(63);

export type RingView = Camera & { thruster: Thruster };

/** The envelope of the ring and one more thruster, whose zone is marked. */
export function ringSolid(view: RingView): { picture: SolidPicture; vertices: number; faces: number } {
  const solid = envelope([...RING.thrusters, view.thruster]);
  const picture = pictureOf(solid, view, { zone: wrenchOf([view.thruster], [1]) });
  return { picture, vertices: solid.vertices.length, faces: solid.faces.length };
}
