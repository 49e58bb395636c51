import { checkList, checkObject } from '../checks.ts';
import { BoxTable } from './box-table.ts';
import { checkActor, checkBox } from './check-shapes.ts';
import { drawOrder } from './draw-order.ts';
import { LIMITS } from './limits.ts';
import { placeActors } from './place-actors.ts';
import { ScreenTree } from './screen-tree.ts';
import { boxAround, type Actor, type Box, type Piece } from './shapes.ts';

/** Scenery that has been sorted once. */
export type Scene = {
  /**
   * The scenery and these actors, from back to front. An actor is a box or a cylinder, and the
   * first one's index is the number of boxes in the scenery. A cylinder's piece holds its bounding
   * box. The scenery's pieces are frozen, since every call shares them.
   */
  place(actors: readonly (Box | Actor)[]): Piece[];
};

function freeze(piece: Piece): void {
  [piece, piece.box, piece.box.min, piece.box.max].forEach(Object.freeze);
}

/**
 * Sorts the boxes that never move, so that each frame need only place the actors among them. That
 * looks at the scenery near each actor, and copies the rest of the list. The boxes are copied.
 *
 * @throws An `InputError`, as {@link drawOrder} does. So does `place`, for its actors.
 */
export function createScene(boxes: readonly Box[]): Scene {
  const pieces = drawOrder(boxes);
  const firstActor = boxes.length;
  pieces.forEach(freeze);
  const table = new BoxTable(pieces.length);
  for (const { box, index } of pieces) table.add(box, index);
  const tree = new ScreenTree(table.spans());
  const { slack } = table;

  return {
    place(actors) {
      checkList('actors', actors, LIMITS.boxes);
      // The actors take the rows after the scenery, in place of the last call's.
      Object.assign(table, { count: pieces.length, slack, cylinders: new Map() });
      for (const [index, actor] of actors.entries()) {
        const name = `actors[${index}]`;
        checkObject(name, actor);
        if ('min' in actor) {
          checkBox(name, actor);
          table.add(actor, firstActor + index);
        } else {
          checkActor(name, actor);
          table.add(boxAround(actor), firstActor + index);
          table.cylinders.set(firstActor + index, actor);
        }
      }
      return placeActors(pieces, tree, table);
    },
  };
}
