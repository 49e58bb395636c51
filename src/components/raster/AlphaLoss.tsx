import * as v from 'valibot';
import { pixelAt, throughPremultiplied } from '../../lib/raster/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Curve, Dot } from '../kit/plot/live-marks.tsx';
import { LivePlot } from '../kit/plot/LivePlot.tsx';
import { Pin } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { CORNER_COLORS } from './art/Corners.tsx';
import { Screen } from './art/Screen.tsx';
import { PANEL_WEIGHTS } from './world/panel-weights.ts';
import { paintPixels, withChannel } from './world/triangle.ts';

const PLACE = { x: 69, y: 80 };
const WRITTEN = pixelAt(PANEL_WEIGHTS, PLACE.x, PLACE.y).slice(0, 3);
const Probe = () => (
  <Pin at={PLACE}>
    <circle r={5} fill="none" stroke="#fff" stroke-width={2} />
  </Pin>
);

export default defineFigure({
  id: 'alpha-loss',
  version: 1,
  title: 'What alpha does to the other channels',
  description:
    'The bitmap of weights, before and after it is stored, and a plot of each level read back. At full alpha nothing ' +
    'changes. Lower alpha, and the blend breaks into ever larger patches, until at zero it is all black.',
  schema: v.object({ alpha: integerFrom(0, 255) }),
  initial: { alpha: 8 },
  View({ state: { alpha }, set }) {
    const stored = throughPremultiplied(paintPixels({ width: 256, height: 1 }, (level) => [level, 0, 0, alpha]));
    const readBack = (level: number): number => pixelAt(stored, level, 0)[0];
    const read = WRITTEN.map(readBack);
    const weights = throughPremultiplied(withChannel(PANEL_WEIGHTS, 3, alpha));
    // Shown opaque, as the lookups would read it.
    for (let at = 3; at < weights.data.length; at += 4) weights.data[at] = PANEL_WEIGHTS.data[at];
    return (
      <>
        <div class="panels abreast">
          <Screen pixels={PANEL_WEIGHTS} title="Weights written" label="The weights as written">
            <Probe />
          </Screen>
          <Screen pixels={weights} title="Read back" label="The weights as read back">
            <Probe />
          </Screen>
        </div>
        <Readouts>
          <Readout label="The ringed pixel">{WRITTEN.join(', ')}</Readout>
          <Readout label="comes back as" color="orange">
            {read.join(', ')}
          </Readout>
        </Readouts>
        <LivePlot
          label="The level read back, against the level written"
          height={210}
          x={{ label: 'Level written', domain: [0, 255], ticks: [0, 64, 128, 192, 255] }}
          y={{ label: 'Level read back', domain: [0, 255], ticks: [0, 128, 255] }}
        >
          {(scale) => (
            <>
              <Curve points={[scale(0, 0), scale(255, 255)]} color="muted" dashed />
              <Curve points={Array.from({ length: 256 }, (_, level) => scale(level, readBack(level)))} color="orange" />
              {WRITTEN.map((level, k) => (
                <Dot at={scale(level, read[k])} color={CORNER_COLORS[k]} />
              ))}
            </>
          )}
        </LivePlot>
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
