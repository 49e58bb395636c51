import * as v from 'valibot';
import { drawOrder, outline, type Box } from '../../lib/isometric/index.ts';
import { wholePieces } from '../../lib/isometric/internal.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Drawing, Stage, type View } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Block } from './art/blocks.tsx';
import { Letter } from './art/Letter.tsx';
import { mistakesIn, WrongCount, WrongMarks } from './art/mistakes.tsx';
import { Painting } from './art/Painting.tsx';
import { loop, onScreen, TILE, viewAround, within, type Tone } from './art/screen.ts';
import { everyOrderOf, KNOTS } from './world/knots.ts';
import { letterOf } from './world/yard.ts';

const TONES: Tone[] = ['teal', 'blue', 'orange'];
const SCENES = [
  { value: 'blocks', label: 'Blocks' },
  { value: 'sheets', label: 'Sheets' },
  { value: 'crossing', label: 'Crossing walls' },
] as const;
/** Where each box's letter goes, in shares of its size. */
const SPOTS = {
  blocks: [
    [1, 0.5, 0.5],
    [0.5, 0.5, 1],
    [0.2, 1, 0.5],
  ],
  sheets: [
    [0.8, 0, 0.6],
    [0, 0.5, 0.75],
    [0.55, 0.55, 0],
  ],
  crossing: [
    [0, 0.8, 0.5],
    [0.8, 0, 0.5],
  ],
};

type State = { scene: keyof typeof KNOTS; order: number; apart: number };

export default defineFigure<State>({
  id: 'cycle',
  version: 1,
  title: 'A cycle and its cut',
  description:
    'Three boxes, each of which hides part of the next. On the left they are painted whole, in any order you choose, ' +
    'and some pixels are always wrong. On the right one is cut in two, and none are. The pieces can be pulled apart.',
  schema: v.object({
    scene: v.picklist(SCENES.map(({ value }) => value)),
    order: integerFrom(0, 5),
    apart: integerFrom(0, 100),
  }),
  initial: { scene: 'blocks', order: 0, apart: 0 },
  View({ state, set }) {
    const boxes = KNOTS[state.scene];
    const orders = everyOrderOf([...boxes.keys()]);
    const choice = Math.min(state.order, orders.length - 1);
    const whole = wholePieces(boxes, orders[choice]);
    const mistakes = mistakesIn(whole);
    const pieces = drawOrder(boxes);
    const fit = viewAround(boxes);
    const middle = { x: fit.x + fit.width / 2, y: fit.y + fit.height / 2 };
    const viewAt = (zoom: number): View => ({
      x: middle.x - 140 * zoom,
      y: middle.y - 125 * zoom,
      width: 280 * zoom,
      height: 250 * zoom,
    });
    /** Slides a piece over the screen, away from the middle. */
    function slide(box: Box): string {
      const { x, y } = onScreen(within(box, 0.5, 0.5, 0.5));
      const share = state.apart / 160;
      return `translate(${((x - middle.x) * share).toFixed(1)} ${((y - middle.y) * share).toFixed(1)})`;
    }
    const isFrontPart = (place: number): boolean =>
      pieces.findIndex(({ index }) => index === pieces[place].index) < place;
    return (
      <>
        <div class="iso-pair">
          <div>
            <p class="panel-title">Whole</p>
            <Stage view={viewAt(1)} label="The whole boxes">
              <Drawing>
                <Painting pieces={whole} sprite={(index) => <Block box={boxes[index]} tone={TONES[index]} />} />
                <WrongMarks {...mistakes} />
              </Drawing>
              {SPOTS[state.scene].map(([x, y, z], index) => (
                <Letter at={within(boxes[index], x, y, z)}>{letterOf(index)}</Letter>
              ))}
            </Stage>
            <Readouts>
              <WrongCount {...mistakes} />
            </Readouts>
          </div>
          <div>
            <p class="panel-title">With {letterOf(pieces.find(({ cut }) => cut)?.index ?? 0)} cut in two</p>
            <Stage view={viewAt(1 + state.apart / 300)} label="The pieces">
              <Drawing>
                {pieces.map(({ index, box }, place) => (
                  <g transform={slide(box)}>
                    <Block box={box} tone={TONES[index]} />
                    {isFrontPart(place) && <path class="iso-pale" d={loop(outline(box, TILE))} />}
                  </g>
                ))}
              </Drawing>
            </Stage>
            <Readouts>
              <WrongCount {...mistakesIn(pieces)} />
            </Readouts>
          </div>
        </div>
        <div class="sliders">
          <Slider
            label="Order"
            value={choice}
            min={0}
            max={orders.length - 1}
            text={orders[choice].map(letterOf).join(', ')}
            onChange={(order) => set({ order })}
          />
          <Slider
            label="Pull apart"
            value={state.apart}
            min={0}
            max={100}
            text={`${state.apart}%`}
            onChange={(apart) => set({ apart })}
          />
        </div>
        <Choice label="Scene" value={state.scene} options={SCENES} onChange={(scene) => set({ scene })} />
      </>
    );
  },
});
