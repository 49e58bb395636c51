import * as v from 'valibot';
import { drawOrder, outline } from '../../lib/isometric/index.ts';
import { allPairsGraph } from '../../lib/isometric/internal.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Block } from './art/blocks.tsx';
import { GraphStage } from './art/GraphStage.tsx';
import { Painting } from './art/Painting.tsx';
import { loop, TILE } from './art/screen.ts';
import { LetteredYard, YardCrate } from './art/yard-parts.tsx';
import { placeIn } from './world/places.ts';
import { CRATE_START, FIXTURES, letterOf, RANGE, TONES, yardWith } from './world/yard.ts';

const listOf = (nodes: readonly number[]): string => nodes.map(letterOf).join(', ') || 'nothing';

export default defineFigure({
  id: 'who-hides-whom',
  version: 1,
  title: 'The scene and its graph',
  description:
    'A yard of seven lettered boxes, beside a graph with an arrow from each box to those that it hides. Point at a ' +
    'box or a node, or choose a letter, to pick out its arrows. Moving the crate makes arrows come and go.',
  wide: true,
  schema: v.object({ crate: placeIn(RANGE), chosen: integerFrom(0, FIXTURES.length) }),
  initial: { crate: CRATE_START, chosen: 0 },
  View({ state: { crate, chosen }, set }) {
    const boxes = yardWith(crate);
    const graph = allPairsGraph(boxes);
    const hiders = [...graph.keys()].filter((node) => graph[node].includes(chosen));
    const isLinked = (node: number): boolean =>
      node === chosen || graph[chosen].includes(node) || hiders.includes(node);
    const choose = (node: number): void => set({ chosen: node });
    return (
      <>
        <div class="panels">
          <LetteredYard
            boxes={boxes}
            isSolid={isLinked}
            handle={<YardCrate at={crate} onMove={(change) => set({ ...change, chosen: FIXTURES.length })} />}
          >
            <Painting
              pieces={drawOrder(boxes)}
              sprite={(index) => (
                <g class="iso-hover" onPointerMove={() => choose(index)} onPointerDown={() => choose(index)}>
                  <Block box={boxes[index]} tone={isLinked(index) ? TONES[index] : 'floor'} />
                </g>
              )}
            />
            <path class="iso-outline iso-chosen" d={loop(outline(boxes[chosen], TILE))} />
          </LetteredYard>
          <GraphStage
            graph={graph}
            arrowColor={(from, to) => (from === chosen ? 'gold' : to === chosen ? 'ink' : null)}
            isFilled={isLinked}
            isRinged={(node) => node === chosen}
            onPoint={choose}
          />
        </div>
        <Readouts>
          <Readout label={`${letterOf(chosen)} hides`} color="gold" glyph="line">
            {listOf(graph[chosen])}
          </Readout>
          <Readout label="and is hidden by" glyph="line">
            {listOf(hiders)}
          </Readout>
        </Readouts>
        <div class="iso-letters">
          <Choice
            label="Box"
            value={chosen}
            options={boxes.map((_, node) => ({ value: node, label: letterOf(node) }))}
            onChange={choose}
          />
        </div>
      </>
    );
  },
});
