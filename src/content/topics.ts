/** The parts of the book, in reading order. */
export const TOPICS = {
  pathfinding: 'Pathfinding',
  thrusters: 'Spaceships',
  roads: 'Roads',
} as const;

export type Topic = keyof typeof TOPICS;
