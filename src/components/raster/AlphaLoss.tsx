import * as v from 'valibot';
import { pixelAt, throughPremultiplied } from '../../lib/raster/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Curve, Dot } from '../kit/plot/live-marks.tsx';
import { LivePlot } from '../kit/plot/LivePlot.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { CORNER_COLORS } from './art/Corners.tsx';
import { Chip } from './art/Screen.tsx';
import { paintPixels } from './world/triangle.ts';

const WRITTEN = [100, 90, 57];

export default defineFigure({
  id: 'alpha-loss',
  version: 1,
  title: 'What alpha does to the other channels',
  description:
    'A plot of the level read back against the level written. At full alpha it is a straight line. Lower alpha, and ' +
    'it becomes a coarser and coarser staircase, until at zero everything reads back as black.',
  schema: v.object({ alpha: integerFrom(0, 255) }),
  initial: { alpha: 8 },
  View({ state: { alpha }, set }) {
    const stored = throughPremultiplied(paintPixels({ width: 256, height: 1 }, (level) => [level, 0, 0, alpha]));
    const readBack = (level: number): number => pixelAt(stored, level, 0)[0];
    const read = WRITTEN.map(readBack);
    return (
      <>
        <LivePlot
          label="The level read back, against the level written"
          height={280}
          x={{ label: 'Level written', domain: [0, 255], ticks: 5 }}
          y={{ label: 'Level read back', domain: [0, 255], ticks: 5 }}
        >
          {(scale) => (
            <>
              <Curve points={[scale(0, 0), scale(255, 255)]} color="muted" dashed />
              <Curve points={Array.from({ length: 256 }, (_, level) => scale(level, readBack(level)))} color="orange" />
              {WRITTEN.map((level, k) => (
                <>
                  <Dot at={scale(level, read[k])} color={CORNER_COLORS[k]} />
                  <Label at={scale(level, read[k])} dy={-15} color={CORNER_COLORS[k]}>
                    {'abc'[k]}
                  </Label>
                </>
              ))}
            </>
          )}
        </LivePlot>
        <Readouts>
          <Readout label="Written">
            <Chip color={WRITTEN} />
            {WRITTEN.join(', ')}
          </Readout>
          <Readout label="Read back" color="orange">
            <Chip color={read} />
            {read.join(', ')}
          </Readout>
        </Readouts>
        <Slider
          label="Alpha"
          color="violet"
          value={alpha}
          min={0}
          max={255}
          onChange={(next) => set({ alpha: next })}
        />
      </>
    );
  },
});
