import * as v from 'valibot';
import { plainGrid } from '../../lib/collisions/internal.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure, type ViewProps } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Dot, KeptCurve } from '../kit/plot/live-marks.tsx';
import { LivePlot } from '../kit/plot/LivePlot.tsx';
import { LabelBeside } from '../kit/stage/Label.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { CrowdStage } from './art/CrowdStage.tsx';
import { CROWD, WIDTH, type CellCost } from './world/cell-costs.ts';

const LINES = [
  { name: 'filing', color: 'blue', of: ({ entries }: CellCost) => entries, at: 40, toward: { x: 0, y: -1 } },
  { name: 'testing', color: 'gold', of: ({ tests }: CellCost) => tests, at: 33, toward: { x: 1, y: 1 } },
  {
    name: 'both',
    color: 'ink',
    of: ({ entries, tests }: CellCost) => entries + tests,
    at: 30,
    toward: { x: -1, y: -1 },
  },
] as const;

export default defineFigure({
  id: 'cell-size',
  version: 1,
  title: 'The size of a cell',
  description:
    'Two hundred bodies on a grid, above a plot of the work against the size of a cell. Small cells cost much filing, ' +
    'large cells cost many tests, and the total is lowest at about two bodies’ widths.',
  schema: v.object({ widths: numberFrom(0.5, 12) }),
  initial: { widths: 4 },
  View({ state: { widths }, set, data }: ViewProps<{ widths: number }, CellCost[]>) {
    const here = { widths, ...plainGrid(CROWD.boxes, widths * WIDTH) };
    return (
      <>
        <CrowdStage centers={CROWD.centers} radius={WIDTH / 2} pairs={here.candidates} cell={widths * WIDTH} />
        <LivePlot
          label="Work against the size of a cell"
          height={230}
          x={{ label: 'Side of a cell (bodies’ widths)', domain: [0, 12], ticks: 6 }}
          y={{ label: 'Steps of work (thousands)', domain: [0, 3.5], ticks: 3 }}
        >
          {(scale) =>
            LINES.map(({ name, color, of, at, toward }) => (
              <>
                <KeptCurve
                  points={() => data.map((cost) => scale(cost.widths, of(cost) / 1000))}
                  redrawOn={data}
                  color={color}
                />
                <LabelBeside at={scale(data[at].widths, of(data[at]) / 1000)} toward={toward} color={color}>
                  {name}
                </LabelBeside>
                <Dot at={scale(widths, of(here) / 1000)} color={color} />
              </>
            ))
          }
        </LivePlot>
        <Slider
          label="Side of a cell"
          value={widths}
          min={0.5}
          max={12}
          step={0.25}
          text={`${formatNumber(widths, 2)} bodies`}
          onChange={(next) => set({ widths: next })}
        />
      </>
    );
  },
});
