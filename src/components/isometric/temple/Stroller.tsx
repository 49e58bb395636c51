import type { ComponentChildren, JSX } from 'preact';
import type { Actor, Box, Piece } from '../../../lib/isometric/index.ts';
import { useSimulation } from '../../kit/clock/use-simulation.ts';
import { Painting } from '../art/Painting.tsx';
import { Pilgrim } from './Pilgrim.tsx';
import { strollAfter } from './stroll.ts';

/** In tiles, and tiles a second. */
const [START, SPEED] = [4.2, 1.5];

type Props = {
  /** The scenery's sprites. The walker's index is the next one. */
  sprite: (index: number) => ComponentChildren;
  treads: readonly Box[];
  place: (actors: Actor[]) => Piece[];
};

/** The part of the hall that changes with each frame. */
export function Stroller({ sprite, treads, place }: Props): JSX.Element {
  const { world: walked } = useSimulation({ start: () => START, step: (before, dt) => before + SPEED * dt });
  const stroll = strollAfter(walked, treads);
  return <Painting pieces={place([stroll.actor])} sprite={(index) => sprite(index) ?? <Pilgrim {...stroll} />} />;
}
