import * as v from 'valibot';
import { defineFigure } from '../kit/define-figure.tsx';
import type { Draft } from './editor/draft.ts';
import { Editor, EDITOR } from './editor/Editor.tsx';
import { RateField } from './editor/RateField.tsx';
import { VILLAGE } from './world/game-scenes.ts';
import { GROUND_LAYER, sampleTiledFile } from './world/sample-tiled.ts';
import { guessKind, RATES } from './world/terrain.ts';

const kinds = VILLAGE.terrains.map(guessKind);
const initial: Draft = {
  map: GROUND_LAYER,
  kinds,
  rates: kinds.map((kind) => RATES[kind]),
  start: { x: 2, y: 12 },
  goal: { x: 26, y: 10 },
};

export default defineFigure({
  id: 'tiled-editor',
  version: 1,
  title: 'The map editor, with a cost for each tile',
  description:
    'Open a Tiled map, choose its layer, and give each tile id a look and a cost: the route follows. By ' +
    'keyboard, tab to the brush, move it with the arrows and hold Space to paint. Control Z undoes.',
  ...EDITOR,
  schema: v.pipe(
    EDITOR.schema,
    v.check((draft) => draft.rates !== undefined),
  ),
  initial,
  View(props) {
    const { map, rates = [] } = props.state;
    return (
      <Editor
        {...props}
        button={(files) => (
          <button type="button" class="button" onClick={() => files.open(sampleTiledFile())}>
            Open the sample Tiled file
          </button>
        )}
        beside={(index) => (
          <RateField
            name={map.terrains[index]}
            rate={rates[index]}
            onChange={(rate) => props.set({ rates: rates.with(index, rate) })}
          />
        )}
      />
    );
  },
});
