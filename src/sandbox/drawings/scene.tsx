import type { JSX } from 'preact';
import { Block, Ground } from '../../components/isometric/art/blocks.tsx';
import { Robot } from '../../components/isometric/art/Robot.tsx';
import { loop, TILE, viewAround, type Tone } from '../../components/isometric/art/screen.ts';
import { countOf } from '../../components/kit/format.ts';
import { checkEach, checkInteger, checkList, checkObject } from '../../lib/checks.ts';
import { checkActor, checkBox } from '../../lib/isometric/check-shapes.ts';
import { drawOrder, outline, type Actor, type Box, type Piece } from '../../lib/isometric/index.ts';
import { boxAround } from '../../lib/isometric/internal.ts';
import { drawingOf, Shapes } from './art.tsx';

const MOST_THINGS = 10_000;
const TONES: Tone[] = ['stone', 'teal', 'orange', 'violet', 'blue', 'gold'];
/** A larger floor's tiles would be too small to see. */
const WIDEST_GRID = 100;

type Thing = Box | Actor;

let clips = 0;

function checkThing(name: string, thing: Thing): void {
  checkObject(name, thing);
  if ('position' in thing) checkActor(name, thing);
  else checkBox(name, thing);
}

function checkPiece(name: string, piece: Piece): void {
  checkObject(name, piece);
  checkInteger(`${name}.index`, piece.index, 0, Number.MAX_SAFE_INTEGER);
  checkBox(`${name}.box`, piece.box);
}

function spriteOf(thing: Thing, index: number): JSX.Element {
  const tone = TONES[index % TONES.length];
  if ('position' in thing) return <Robot actor={thing} tone={tone} />;
  const { min, max } = thing;
  const isFloor = max.z === 0 && Math.max(max.x - min.x, max.y - min.y) <= WIDEST_GRID;
  return isFloor ? <Ground box={thing} /> : <Block box={thing} tone={tone} />;
}

/** Paints as a game would: a piece of a thing that was cut is the whole sprite, clipped. */
function paintWhole(things: readonly Thing[], { index, box, cut }: Piece): JSX.Element {
  if (!cut) return spriteOf(things[index], index);
  const id = `scene-clip-${clips++}`;
  return (
    <g>
      <clipPath id={id}>
        <path d={loop(outline(box, TILE))} />
      </clipPath>
      <g clip-path={`url(#${id})`}>{spriteOf(things[index], index)}</g>
    </g>
  );
}

export function drawScene(scene: readonly Thing[] | readonly Piece[]): HTMLElement {
  checkList('scene', scene, MOST_THINGS);
  const isSorted = 'box' in Object(scene[0]);
  const things = scene as readonly Thing[];
  if (isSorted) checkEach('scene', scene as readonly Piece[], checkPiece);
  else checkEach('scene', things, checkThing);
  const pieces = isSorted
    ? (scene as readonly Piece[])
    : drawOrder(things.map((thing) => ('position' in thing ? boxAround(thing) : thing)));
  const boxes = pieces.map(({ box }) => box);
  return drawingOf({
    name: 'drawScene',
    label: `An isometric scene of ${countOf(pieces.length, 'piece')}`,
    yUp: false,
    frame: boxes.length > 0 ? viewAround(boxes) : { x: 0, y: 0, ...TILE },
    tallest: 360,
    layers: (frame) => (
      <Shapes frame={frame}>
        {pieces.map((piece) => (isSorted ? spriteOf(piece.box, piece.index) : paintWhole(things, piece)))}
      </Shapes>
    ),
  });
}
