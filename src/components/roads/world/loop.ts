import type { Link } from '../../../lib/roads/index.ts';
import { sweep } from '../../../lib/roads/internal.ts';
import { radians } from './networks.ts';

export const LOOP_VIEW = { width: 100, height: 50 };

const POSES = [
  [22, 6, -5],
  [50, 13, 0],
  [78, 6, 0],
  [94, 24, 90],
  [72, 44, 180],
  [28, 44, 180],
  [6, 24, 270],
].map(([x, y, degrees]) => ({ x, y, heading: radians(degrees) }));

/** One link, which leads to itself. */
export const LOOP: Link[] = [
  {
    id: 'loop',
    kind: 'lane',
    from: 'start',
    to: 'start',
    path: POSES.map((pose, index) => sweep(pose, POSES[(index + 1) % POSES.length])),
    speed: 8,
  },
];
