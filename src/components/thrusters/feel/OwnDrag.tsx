import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { Cell } from '../../kit/cell/Cell.tsx';
import { useCell } from '../../kit/cell/use-cell.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Curve } from '../../kit/plot/live-marks.tsx';
import { LivePlot } from '../../kit/plot/LivePlot.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import * as starter from '../cells/drag.cell.ts';
import source from '../cells/drag.cell.ts?cell';
import { drive, RUN, tryDrag, type DragTrial } from '../cells/drag.driver.ts';
import { DRAGS, LONGEST_COAST } from '../world/drags.ts';

function Results({ name, color, trial }: { name: string; color: 'violet' | 'blue'; trial: DragTrial }) {
  const { fastest, stop } = trial;
  return (
    <Readouts>
      <Readout label={`${name}: top speed`} color={color}>
        {formatNumber(fastest, 1)} m/s
      </Readout>
      <Readout label="Stops in" color={color}>
        {stop ? formatNumber(stop.time, 1) : `over ${LONGEST_COAST}`} s
      </Readout>
      <Readout label="Coasts" color={color}>
        {stop ? `${formatNumber(stop.distance, 1)} m` : 'on and on'}
      </Readout>
    </Readouts>
  );
}

export default defineFigure({
  id: 'own-drag',
  version: 1,
  title: 'Write your own drag law',
  description:
    'A function to edit, which gives the drag at a speed. A plot shows a burn and a coast under it, beside linear ' +
    'drag. For both, readouts give the top speed, and how long and how far the ship then takes to stop.',
  wide: true,
  cell: source,
  schema: v.object({ thrust: numberFrom(1, 10) }),
  initial: { thrust: 8 },
  View({ state, set }) {
    const { result, cell } = useCell({ source, starter, drive }, state);
    const linear = useMemo(() => tryDrag(DRAGS.linear.drag, state.thrust), [state.thrust]);
    const lines = [
      { name: 'linear', color: 'blue', curve: linear.curve, labelAt: 33 },
      { name: 'yours', color: 'violet', curve: result.curve, labelAt: 68 },
    ] as const;
    const reach = Math.max(...lines.flatMap(({ curve }) => curve.map(({ speed }) => speed)));
    return (
      <Cell cell={cell}>
        <LivePlot
          label="Speed against time"
          height={240}
          x={{ label: 'Time (s)', domain: [0, RUN.seconds], ticks: 8 }}
          y={{ label: 'Speed (m/s)', domain: [0, 12], ticks: [0, 3, 6, 9, 12], reach }}
        >
          {(scale) =>
            lines.map(({ name, color, curve, labelAt }) => (
              <>
                <Curve
                  points={curve.map(({ time, speed }) => scale(time, speed))}
                  color={color}
                  dashed={name === 'linear'}
                />
                <Label
                  at={scale(curve[labelAt].time, curve[labelAt].speed)}
                  dx={4}
                  dy={-12}
                  anchor="start"
                  color={color}
                >
                  {name}
                </Label>
              </>
            ))
          }
        </LivePlot>
        <Results name="Yours" color="violet" trial={result} />
        <Results name="Linear" color="blue" trial={linear} />
        <Slider
          label="Thrust"
          color="orange"
          value={state.thrust}
          min={1}
          max={10}
          step={0.5}
          text={`${formatNumber(state.thrust, 1)} m/s²`}
          onChange={(thrust) => set({ thrust })}
        />
      </Cell>
    );
  },
});
