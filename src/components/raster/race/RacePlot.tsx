import type { JSX } from 'preact';
import { formatNumber } from '../../kit/format.ts';
import { paint } from '../../kit/palette.ts';
import { Curve, Dot } from '../../kit/plot/live-marks.tsx';
import { LivePlot } from '../../kit/plot/LivePlot.tsx';
import { Glyph } from '../../kit/prose/Term.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { METHODS } from './scene.ts';
import type { Race } from './use-race.ts';

// A logarithmic axis holds any machine's times, so Plot never has to be fetched in the middle of a race.
const Y = {
  label: 'Work for one frame (ms)',
  domain: [-1, 3],
  ticks: 4,
  tickFormat: (power: number) => String(10 ** power),
} as const;
const FRAME_MS = 1000 / 60;
const LABEL_GAP = 7;

/** The laps so far, and a table of those with `count` squares. */
export function RacePlot({ race, count }: { race: Race; count: number }): JSX.Element {
  const lines = METHODS.map((method) => ({ ...method, laps: race.laps.filter((lap) => lap.method === method.name) }));
  return (
    <>
      <LivePlot
        label="Work for one frame, against the number of squares"
        height={320}
        x={{ label: 'Squares', domain: [400, 1000], ticks: 3 }}
        y={Y}
      >
        {(scale) => {
          const drawn = lines
            .filter(({ laps }) => laps.length > 0)
            .map((line) => ({ ...line, points: line.laps.map((lap) => scale(lap.count, Math.log10(lap.work))) }))
            .sort((a, b) => b.points[b.points.length - 1].y - a.points[a.points.length - 1].y);
          // Names sit above their lines' ends, pushed up where two would touch.
          let floor = Infinity;
          return (
            <>
              <Curve points={[400, 1000].map((x) => scale(x, Math.log10(FRAME_MS)))} color="muted" dashed />
              <Label at={scale(400, Math.log10(FRAME_MS))} dx={6} dy={11} color="muted">
                One frame at 60 Hz
              </Label>
              {drawn.length === 0 && (
                <Label at={scale(700, 0.4)} color="muted">
                  Your times will appear here
                </Label>
              )}
              {drawn.map(({ color, points }) => (
                <>
                  <Curve points={points} color={color} />
                  {points.map((point) => (
                    <Dot at={point} color={color} />
                  ))}
                </>
              ))}
              {drawn.map(({ name, color, points }) => {
                const end = points[points.length - 1];
                floor = Math.min(end.y, floor - LABEL_GAP);
                return (
                  <Label at={{ x: end.x, y: floor }} dy={-13} color={color}>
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
