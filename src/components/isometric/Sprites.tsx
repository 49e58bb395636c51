import type { JSX } from 'preact';
import * as v from 'valibot';
import { drawOrder, outline } from '../../lib/isometric/index.ts';
import { boxOf } from '../../lib/isometric/internal.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { Block, courses, masonry } from './art/blocks.tsx';
import { Clipped } from './art/Painting.tsx';
import { loop, TILE } from './art/screen.ts';

const WALL = boxOf([0, 1.75, 0, 4, 2.25, 2]);
const VIEW = { x: -100, y: -52, width: 200, height: 192 };
const TILES = [32, 37, 44].map((height) => ({ value: height, label: `${TILE.width} × ${height}` }));

export default defineFigure({
  id: 'sprites',
  version: 1,
  title: 'From pieces to sprites',
  description:
    'A beam through a wall, as three layers with depths 0, 1 and 2, and the picture that they add up to. The beam’s ' +
    'one sprite is used twice, clipped to the outline of each of its pieces. Slide the beam, or change the tile.',
  wide: true,
  schema: v.object({ along: numberFrom(1, 2.4), tileHeight: v.picklist(TILES.map(({ value }) => value)) }),
  initial: { along: 1.6, tileHeight: 32 },
  View({ state: { along, tileHeight }, set }) {
    const tile = { width: TILE.width, height: tileHeight };
    const beam = boxOf([along, 0, 0.9, along + 0.6, 4, 1.5]);
    const pieces = drawOrder([WALL, beam]);
    const sprite = (index: number): JSX.Element => (
      <g transform={`scale(1 ${tileHeight / TILE.height})`}>
        {index ? (
          <Block box={beam} tone="violet" lines={courses(beam, 0.15)} />
        ) : (
          <Block box={WALL} tone="teal" lines={masonry(WALL)} />
        )}
      </g>
    );
    function layer(depth: number, stage: string): JSX.Element {
      const { index, box, cut } = pieces[depth];
      return cut ? (
        <Clipped name={`${stage}-${depth}`} to={outline(box, tile)}>
          {sprite(index)}
        </Clipped>
      ) : (
        sprite(index)
      );
    }
    return (
      <>
        <div class="iso-layers">
          {pieces.map(({ index, box, cut }, depth) => (
            <div>
              <p class="panel-title">
                Depth {depth}
                <span class="hint block">{cut ? 'the beam, clipped' : 'the wall, whole'}</span>
              </p>
              <Stage view={VIEW} label={`The layer at depth ${depth}`}>
                <Drawing>
                  {cut && <g class="iso-faded">{sprite(index)}</g>}
                  {layer(depth, 'alone')}
                  {cut && <path class="iso-outline iso-chosen" d={loop(outline(box, tile))} />}
                </Drawing>
              </Stage>
            </div>
          ))}
          <div>
            <p class="panel-title">
              Together<span class="hint block">lowest depth first</span>
            </p>
            <Stage view={VIEW} label="All three layers">
              <Drawing>{pieces.map((_, depth) => layer(depth, 'together'))}</Drawing>
            </Stage>
          </div>
        </div>
        <Slider
          label="Beam"
          color="violet"
          value={along}
          min={1}
          max={2.4}
          step={0.1}
          text={`x = ${formatNumber(along, 1)}`}
          onChange={(to) => set({ along: to })}
        />
        <Choice label="Tile" value={tileHeight} options={TILES} onChange={(to) => set({ tileHeight: to })} />
      </>
    );
  },
});
