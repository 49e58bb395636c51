import { useMemo, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure, type ViewProps } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Bitmap } from '../kit/stage/Bitmap.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Pin, Stage } from '../kit/stage/Stage.tsx';
import { boxAt, Outline } from './art/Screen.tsx';
import { RacePlot } from './race/RacePlot.tsx';
import { nameOf, recordedLaps, type RecordedRaces } from './race/recorded.ts';
import { ARENA, COUNTS, createPreviews, type Looks } from './race/scene.ts';
import { useRace } from './race/use-race.ts';

const LOOKS = [
  ['rotation', 'Rotation'],
  ['outlines', 'Outlines'],
  ['animation', 'Animation'],
] as const;

export default defineFigure({
  id: 'squares',
  version: 1,
  title: 'A race of moving squares',
  description:
    'Hundreds of coloured squares. Choose whether they turn, have outlines and are animated, then run the race. ' +
    'A plot and a table give the time for a frame of four ways to draw them: ours at first, and then yours.',
  schema: v.object({ count: v.picklist(COUNTS), rotation: v.boolean(), outlines: v.boolean(), animation: v.boolean() }),
  initial: { count: 400, rotation: true, outlines: true, animation: false },
  View({ state, set, data }: ViewProps<Looks & { count: number }, RecordedRaces>) {
    const arena = useRef<HTMLDivElement>(null);
    const { race, toggle } = useRace(arena, state);
    const previews = useMemo(() => createPreviews(state), [nameOf(state)]);
    const pixels = previews(race.method ? 0 : state.count);
    const status = race.running
      ? 'Keep the squares in view.'
      : race.laps.length > 0
        ? 'These times are from your browser.'
        : 'These times are ours. Yours take five seconds.';
    return (
      <>
        <Bitmap pixels={pixels}>
          <div ref={arena} class="raster-arena" aria-hidden="true" />
          <Stage view={ARENA} label="The squares">
            <Outline loops={[boxAt({ x: 0, y: 0 }, ARENA.width, ARENA.height)]} stroke="var(--rule)" />
            <Pin at={{ x: 0, y: 0 }}>
              <rect x={1} y={1} width={124} height={28} fill="var(--paper)" />
            </Pin>
            <Label at={{ x: 0, y: 0 }} dx={62} dy={15} anchor="middle">
              {race.method ?? 'Preview'}
            </Label>
          </Stage>
        </Bitmap>
        <div class="buttons">
          {LOOKS.map(([look, label]) => (
            <button
              type="button"
              class="button"
              aria-pressed={state[look]}
              onClick={() => set({ [look]: !state[look] })}
            >
              {label}
            </button>
          ))}
        </div>
        <div class="buttons">
          <button type="button" class="button raster-run" onClick={toggle}>
            {race.running ? 'Stop' : 'Run the race'}
          </button>
        </div>
        <p class="hint" role="status">
          {race.missing.includes('WebGL batch') ? 'This browser has no WebGL, so the other three ran.' : status}
        </p>
        <RacePlot race={race} recorded={recordedLaps(data, state)} count={state.count} />
        <Slider
          label="Squares"
          value={state.count}
          min={400}
          max={1000}
          step={200}
          text={formatNumber(state.count)}
          onChange={(count) => set({ count })}
        />
      </>
    );
  },
});
