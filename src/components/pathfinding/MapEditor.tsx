import { useEffect, useMemo, useState } from 'preact/hooks';
import { clamp, type Vec2 } from '../../lib/geometry/index.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { DropZone, OpenFileButton } from '../kit/controls/OpenFile.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { useFigure } from '../kit/figure-context.ts';
import { countOf } from '../kit/format.ts';
import { useJob } from '../kit/jobs/use-job.ts';
import { Swatch } from './art/Swatch.tsx';
import { Ends } from './art/TileHandle.tsx';
import { Brush, KeyboardBrush } from './editor/Brush.tsx';
import { DRAFT_SCHEMA, draftFromScene, draftToStored, paintDraft } from './editor/draft.ts';
import { Legend } from './editor/Legend.tsx';
import { isSmall, MapCanvas } from './editor/MapCanvas.tsx';
import { searchMap } from './editor/search-map.ts';
import { SAMPLE_SIDE, useMapFiles } from './editor/use-map-files.ts';
import { KEEP } from './world/scenes.ts';
import { formatCost, KINDS, type Kind } from './world/terrain.ts';

const FIRST_BRUSH: { kind: Kind; size: number } = { kind: 'wall', size: 1 };
const UNDO_BYTES = 256 * 2 ** 20;

const job = {
  spawn: () => new Worker(new URL('./editor/search.worker.ts', import.meta.url), { type: 'module' }),
  work: searchMap,
  isQuick: ({ map }: Parameters<typeof searchMap>[0]) => isSmall(map),
};

export default defineFigure({
  id: 'editor',
  version: 1,
  title: 'The map editor',
  description:
    'Paint a map with six terrains, or open your own, and the route follows. By keyboard, tab to the brush, move ' +
    'it with the arrows and hold Space to paint. Control Z undoes.',
  wide: true,
  saved: true,
  schema: DRAFT_SCHEMA,
  toStored: draftToStored,
  initial: draftFromScene(KEEP, { start: { x: 3, y: 15 }, goal: { x: 28, y: 6 } }),
  undoSteps: ({ map }) => clamp(Math.floor(UNDO_BYTES / map.tiles.byteLength), 1, 200),
  View({ state, set }) {
    const { start, goal, kinds } = state;
    const [brush, setBrush] = useState(FIRST_BRUSH);
    useEffect(() => setBrush(FIRST_BRUSH), [useFigure().resets]);
    const files = useMapFiles(set);
    const map = useMemo(() => ({ ...state.map, terrains: kinds }), [state.map, kinds]);
    const { answer, busy } = useJob(
      job,
      useMemo(() => ({ map, start, goal }), [map, start, goal]),
    );
    // While the worker catches up the last search stays, unless it was of a map of another size.
    const fits = answer?.request.map.width === map.width && answer.request.map.height === map.height;
    const found = fits ? answer.result : undefined;

    const widestBrush = 1 + 2 * Math.ceil(Math.max(map.width, map.height) / 16);
    const size = Math.min(brush.size, widestBrush);
    const paint = (from: Vec2, to: Vec2): void => set((draft) => paintDraft(draft, brush.kind, { from, to, size }));
    return (
      <DropZone onFile={files.open}>
        <div aria-busy={busy || files.busy}>
          <MapCanvas map={map} found={found}>
            <Brush map={map} onStroke={paint} />
            <Ends map={map} journey={state} onMove={set} />
            <KeyboardBrush map={map} onStroke={paint} />
          </MapCanvas>
          <Readouts>
            <Readout label="Map">{files.busy ? 'opening…' : `${map.width} × ${map.height}`}</Readout>
            <Readout label="Cost" color="violet" glyph="line">
              {found ? formatCost(found.route?.cost) : 'searching…'}
            </Readout>
            <Readout label="Taken" color="gold" glyph="tile">
              {found ? countOf(found.takenCount, 'tile') : '…'}
            </Readout>
          </Readouts>
        </div>
        <Choice
          label="Brush"
          value={brush.kind}
          options={KINDS.map((kind) => ({ value: kind, label: <Swatch kind={kind} /> }))}
          onChange={(kind) => setBrush({ ...brush, kind })}
        />
        <Slider
          label="Brush size"
          value={size}
          min={1}
          max={widestBrush}
          step={2}
          text={countOf(size, 'tile')}
          onChange={(next) => setBrush({ ...brush, size: next })}
        />
        <div class="buttons">
          <OpenFileButton label="Open a map…" onFile={files.open} />
          <button type="button" class="button" onClick={() => files.save(state.map)}>
            Save the map
          </button>
          <button type="button" class="button" onClick={files.generate}>
            Make a {SAMPLE_SIDE} × {SAMPLE_SIDE} map
          </button>
        </div>
        <Legend names={state.map.terrains} kinds={kinds} onChange={(next) => set({ kinds: next })} />
      </DropZone>
    );
  },
});
