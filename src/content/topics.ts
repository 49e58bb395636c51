/** The parts of the book, in reading order. */
export const TOPICS = {
  pathfinding: 'Pathfinding',
  thrusters: 'Spaceships',
  isometric: 'Isometric worlds',
  walking: 'Walking',
  raster: 'Triangles',
} as const;

export type Topic = keyof typeof TOPICS;
