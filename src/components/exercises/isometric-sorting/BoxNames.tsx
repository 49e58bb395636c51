import type { JSX } from 'preact';
import { plus } from '../../../lib/geometry/index.ts';
import { pick, type Box } from '../../../lib/isometric/index.ts';
import { Letter } from '../../isometric/art/Letter.tsx';
import { onScreen, TILE, within } from '../../isometric/art/screen.ts';

/** Places on a box's three near faces, in shares of its size, with the best for a name first. */
const SPOTS = [0.5, 0.2, 0.8].flatMap((p) =>
  [0.5, 0.2, 0.8].flatMap((q) => [
    [p, q, 1],
    [p, 1, q],
    [1, p, q],
  ]),
);

/** Writes each box's name on a part of it that no other box hides. */
export function BoxNames({ boxes, nameOf }: { boxes: readonly Box[]; nameOf: (index: number) => string }): JSX.Element {
  return (
    <>
      {boxes.map((box, index) => {
        const spots = SPOTS.map(([x, y, z]) => within(box, x, y, z));
        const seen = spots.find((spot) =>
          [-6, 6].every((dx) =>
            [-6, 6].every((dy) => pick(boxes, plus(onScreen(spot), { x: dx, y: dy }), TILE)?.index === index),
          ),
        );
        return seen && <Letter at={seen}>{nameOf(index)}</Letter>;
      })}
    </>
  );
}
