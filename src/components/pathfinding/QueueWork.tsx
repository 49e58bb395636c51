import * as v from 'valibot';
import { Choice } from '../kit/controls/Choice.tsx';
import { defineFigure, type ViewProps } from '../kit/define-figure.tsx';
import { paint } from '../kit/palette.ts';
import { Plot } from '../kit/plot/Plot.tsx';
import type { QueueWorkResult } from './world/queue-work.ts';

type State = { scale: 'linear' | 'log' };

const LINES = [
  { field: 'array', name: 'sorted array', color: paint('orange') },
  { field: 'heap', name: 'heap', color: paint('ink') },
] as const;

const inMillions = (count: number): string => (count ? `${count / 1e6}M` : '0');

export default defineFigure({
  id: 'queue-work',
  version: 1,
  title: 'Comparisons in one search, as the map grows',
  description:
    'A plot of comparisons against the side of the map, for a sorted array and a heap. They are close on a small ' +
    'map, and the array pulls far ahead on a large one. Switch between linear and logarithmic axes.',
  schema: v.object({ scale: v.picklist(['linear', 'log']) }),
  initial: { scale: 'linear' },
  View: ({ state: { scale }, set, data }: ViewProps<State, QueueWorkResult[]>) => (
    <>
      <Plot
        label="Comparisons in one search against the side of the map"
        height={300}
        redrawOn={scale}
        recipe={({ line, ruleY, text }) => ({
          x: { label: 'Side of the map (tiles)', type: scale, ticks: [16, 64, 128, 192, 256], tickFormat: 'd' },
          y: {
            label: 'Comparisons in one search',
            type: scale,
            grid: true,
            nice: true,
            ticks: 5,
            tickFormat: scale === 'log' ? '~s' : inMillions,
          },
          marks: [
            scale === 'linear' ? ruleY([0]) : null,
            LINES.map(({ field, name, color }) => [
              line(data, { x: 'side', y: field, stroke: color, strokeWidth: 2.5, marker: 'circle' }),
              text(data.slice(-1), {
                x: 'side',
                y: field,
                text: () => name,
                fill: color,
                textAnchor: 'end',
                dx: -10,
                dy: -12,
              }),
            ]),
          ],
        })}
      />
      <Choice
        label="Axes"
        value={scale}
        options={[
          { value: 'linear', label: 'Linear' },
          { value: 'log', label: 'Logarithmic' },
        ]}
        onChange={(next) => set({ scale: next })}
      />
    </>
  ),
});
