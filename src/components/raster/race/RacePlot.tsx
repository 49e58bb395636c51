import type { JSX } from 'preact';
import { formatNumber } from '../../kit/format.ts';
import { paint } from '../../kit/palette.ts';
import { Band, Curve, Dot } from '../../kit/plot/live-marks.tsx';
import { LivePlot, type Axis } from '../../kit/plot/LivePlot.tsx';
import { Glyph } from '../../kit/prose/Term.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import type { Lap } from './run-race.ts';
import { COUNTS, METHODS } from './scene.ts';
import type { Race } from './use-race.ts';

// A logarithmic axis holds nearly any machine's times, so Plot never has to be fetched in the middle of a race.
const Y: Axis = { label: 'Work for one frame (ms)', type: 'log', domain: [0.1, 300], ticks: [0.1, 1, 10, 100] };
const FRAME_MS = 1000 / 60;
const LABEL_GAP = 8.5;

type Props = { race: Race; recorded: readonly Lap[]; count: number };

/** The reader's laps, or the recorded ones until there are any, and a table of those with `count` squares. */
export function RacePlot({ race, recorded, count }: Props): JSX.Element {
  const isOwn = race.running || race.laps.length > 0;
  const shown = isOwn ? race.laps : recorded;
  const lines = METHODS.map((method) => ({ ...method, laps: shown.filter((lap) => lap.method === method.name) }));
  return (
    <>
      <LivePlot
        label="Work for one frame, against the number of squares"
        height={280}
        x={{ label: 'Squares', domain: [400, 1400], ticks: COUNTS }}
        y={Y}
      >
        {(scale) => {
          const drawn = lines
            .filter(({ laps }) => laps.length > 0)
            .map((line) => ({ ...line, points: line.laps.map((lap) => scale(lap.count, lap.work)) }))
            .sort((a, b) => b.points[b.points.length - 1].y - a.points[a.points.length - 1].y);
          // Names sit past their lines' ends, pushed up where two would touch, and stack under the top.
          let floor = Infinity;
          return (
            <>
              <Band from={scale(400, FRAME_MS)} to={scale(1000, Y.domain[1])} color="muted" />
              <Label at={scale(400, Y.domain[1])} dx={6} dy={12} color="muted" class="bare">
                Too slow for 60 Hz
              </Label>
              {drawn.map(({ color, points }) => (
                <>
                  <Curve points={points} color={color} />
                  {isOwn && points.map((point) => <Dot at={point} color={color} />)}
                </>
              ))}
              {drawn.map(({ name, color, points }, index) => {
                const end = points[points.length - 1];
                floor = Math.max(LABEL_GAP * (drawn.length - 1 - index), Math.min(end.y, floor - LABEL_GAP));
                return (
                  <Label at={{ x: end.x, y: floor }} dx={9} anchor="start" color={color}>
                    {name}
                  </Label>
                );
              })}
            </>
          );
        }}
      </LivePlot>
      <table class="raster-times">
        <thead>
          <tr>
            <th scope="col">{formatNumber(count)} squares</th>
            <th scope="col">Work</th>
            <th scope="col">Frames/s</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ name, color, laps }) => {
            const lap = laps.find((each) => each.count === count);
            const blank = race.missing.includes(name) ? 'Not available' : '–';
            return (
              <tr>
                <th scope="row" style={{ color: paint(color) }}>
                  <Glyph shape="line" />
                  {name}
                </th>
                <td>{lap ? `${formatNumber(lap.work, 1)} ms` : blank}</td>
                <td>{lap ? formatNumber(1000 / lap.interval) : '–'}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
