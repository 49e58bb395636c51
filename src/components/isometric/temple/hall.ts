import type { Box } from '../../../lib/isometric/index.ts';
import { boxOf } from '../../../lib/isometric/internal.ts';
import { floorOf, rangeOn } from '../world/places.ts';

export type Kind = 'wall' | 'shrine wall' | 'masonry' | 'stone' | 'step' | 'shaft' | 'arch' | 'brazier' | 'idol';
export type Fixture = { kind: Kind; box: Box };

export const FLOOR = { ...floorOf(14, 10), min: { x: -0.5, y: -0.5, z: -0.4 } };
export const CARPET = boxOf([5.5, 4.25, 0, 14, 5.75, 0]);

const SPRING = 2.6;
const BAY = 2.75;
const fixture = (kind: Kind, ...corners: number[]): Fixture => ({ kind, box: boxOf(corners) });
const centred = (kind: Kind, x: number, y: number, half: number, low: number, high: number): Fixture =>
  fixture(kind, x - half, y - half, low, x + half, y + half, high);

/** One that stops short of the arches has lost its capital. */
function pillar(x: number, y: number, height = SPRING): Fixture[] {
  const plinth = centred('stone', x, y, 0.42, 0, 0.3);
  if (height < SPRING) return [plinth, centred('shaft', x, y, 0.28, 0.3, height)];
  return [plinth, centred('shaft', x, y, 0.28, 0.3, SPRING - 0.2), centred('stone', x, y, 0.4, SPRING - 0.2, SPRING)];
}

/** Arches along x from one pillar to the next, under one cornice. */
function arcade(start: number, y: number, bays: number): Fixture[] {
  const end = start + bays * BAY;
  const top = SPRING + 1.4;
  const pillars = Array.from({ length: bays + 1 }, (_, index) => start + index * BAY);
  return [
    ...pillars.flatMap((x) => [...pillar(x, y), centred('stone', x, y, 0.28, SPRING, top)]),
    ...pillars.slice(1).map((x) => fixture('arch', x - BAY + 0.28, y - 0.28, SPRING, x - 0.28, y + 0.28, top)),
    fixture('stone', start - 0.42, y - 0.42, top, end + 0.42, y + 0.42, top + 0.2),
  ];
}

const DAIS = fixture('masonry', 0, 2.5, 0, 3.5, 7.5, 1.25);
const STAIRS = [0, 1, 2, 3].map((step) => fixture('step', 3.5 + step / 2, 3.5, 0, 4 + step / 2, 6.5, 1 - step / 4));

export const FIXTURES: Fixture[] = [
  fixture('shrine wall', -0.5, -0.5, 0, 0, 10, 4.5),
  fixture('wall', 0, -0.5, 0, 14, 0, 4.5),
  DAIS,
  ...STAIRS,
  fixture('stone', 0.5, 4.25, 1.25, 1.5, 5.75, 1.85),
  centred('idol', 1, 5, 0.4, 1.85, 3.1),
  centred('brazier', 2.9, 3.1, 0.3, 1.25, 2.5),
  centred('brazier', 2.9, 6.9, 0.3, 1.25, 2.5),
  centred('brazier', 3.55, 0.4, 0.3, 0, 1.25),
  centred('brazier', 0.6, 9.3, 0.3, 0, 1.25),
  fixture('stone', 4.4, 0, 0, 6, 0.45, 0.5),
  ...arcade(7.75, 2, 2),
  ...arcade(10.5, 8.5, 1),
  ...pillar(7.75, 8.5, 1.3),
];

/** What the walker can climb. */
export const TREADS = [DAIS, ...STAIRS].map(({ box }) => box);

export const BLOCKS = [
  { name: 'Long block', size: { x: 4, y: 0.75, z: 0.75 } },
  { name: 'Cube', size: { x: 1, y: 1, z: 1 } },
  { name: 'Low block', size: { x: 0.75, y: 3, z: 0.5 } },
].map((block) => ({ ...block, range: rangeOn(floorOf(14, 10), block.size) }));
