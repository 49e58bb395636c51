import * as v from 'valibot';
import { distance, minus, plus, type Vec2 } from '../../lib/geometry/index.ts';
import { sortPolygons } from '../../lib/isometric/index.ts';
import { comparePolygons, planeOf, viewOf } from '../../lib/isometric/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber, round } from '../kit/format.ts';
import { Dot } from '../kit/plot/live-marks.tsx';
import { LabelBeside } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Ground, Sheet } from './art/blocks.tsx';
import { FloorHandle } from './art/FloorHandle.tsx';
import { loop, TILE, worldLoop } from './art/screen.ts';
import { placeIn } from './world/places.ts';
import { FIXED_WALL, FLOOR, RANGE, turningWall, VIEW } from './world/two-walls.ts';

const VERDICTS = {
  'in front': ['violet', 'is in front'],
  behind: ['teal', 'is behind'],
  crossing: ['red', 'is both in front and behind'],
  level: ['muted', 'is level with the other'],
  apart: ['muted', 'does not overlap the other'],
} as const;

export default defineFigure({
  id: 'depth-test',
  version: 1,
  title: 'Which wall is in front',
  description:
    'Move and turn one wall beside another. Each corner of their overlap shows how much nearer the moving wall is ' +
    'there. The signs all agree, unless the walls pass through each other.',
  schema: v.object({ place: placeIn(RANGE), angle: integerFrom(0, 180) }),
  initial: { place: { x: 4.5, y: 2.75 }, angle: 120 },
  View({ state: { place, angle }, set }) {
    const walls = [turningWall(place, angle), FIXED_WALL];
    const [moving, fixed] = walls.map((wall) => viewOf(planeOf('wall', wall)));
    const { overlap = [], leads = [], verdict = 'apart' } = comparePolygons(moving, fixed) ?? {};
    const corners = overlap.map(({ x, y }) => ({ x: (x * TILE.width) / 2, y: y * TILE.height }));
    const outward = (index: number): Vec2 =>
      corners.reduce(
        (sum, other) => plus(sum, minus(corners[index], other), 1 / (distance(corners[index], other) || 1)),
        { x: 0, y: 0 },
      );
    const [color, words] = VERDICTS[verdict];
    return (
      <>
        <Stage view={VIEW} label="Two walls">
          <Drawing>
            <Ground box={FLOOR} />
            {sortPolygons(walls).order.map((index) => (
              <Sheet
                corners={walls[index]}
                tone={index ? 'teal' : 'violet'}
                look={verdict === 'crossing' ? 'iso-glass' : ''}
              />
            ))}
            <path class="curve dashed" stroke="var(--ink)" d={walls.map(worldLoop).join('')} />
            <path class="iso-outline" stroke="var(--gold)" d={loop(corners)} />
          </Drawing>
          {corners.map((corner, index) => (
            <Dot at={corner} color={round(leads[index]) > 0 ? 'violet' : round(leads[index]) < 0 ? 'teal' : 'muted'} />
          ))}
          {corners.map((corner, index) => {
            const lead = round(leads[index]);
            // Of two corners too close for two labels, the second keeps only its colour.
            const isCrowded = corners.slice(0, index).some((other) => distance(other, corner) < 16);
            return (
              !isCrowded && (
                <LabelBeside at={corner} toward={outward(index)} gap={11}>
                  {lead > 0 ? '+' : ''}
                  {formatNumber(lead, 1)}
                </LabelBeside>
              )
            );
          })}
          <FloorHandle name="Moving wall" at={place} range={RANGE} onMove={(to) => set({ place: to })} />
        </Stage>
        <Readouts>
          <Readout label="The moving wall" color={color}>
            {words}
          </Readout>
        </Readouts>
        <Slider
          label="Turn"
          color="violet"
          value={angle}
          min={0}
          max={180}
          step={5}
          text={`${angle}°`}
          onChange={(to) => set({ angle: to })}
        />
      </>
    );
  },
});
